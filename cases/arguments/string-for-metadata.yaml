title: '`metadata` is a map, not a string'
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
config: |
  resource "google_compute_instance_template" "node" {
    machine_type = "e2-small"
    metadata     = "#cloud-config"

    disk {
      source_image = "debian-cloud/debian-12"
    }
  }
expect:
  - code: wrong-argument-type
    near: metadata
fixed:
  main.tf: |
    resource "google_compute_instance_template" "node" {
      machine_type = "e2-small"
      metadata     = { user-data = "#cloud-config" }

      disk {
        source_image = "debian-cloud/debian-12"
      }
    }
