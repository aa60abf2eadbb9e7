title: A Google instance template has no `user_data`; it goes in `metadata`
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
reported:
  error: 'invalid or unknown key: user_data'
config: |
  resource "google_compute_instance_template" "node" {
    machine_type = "e2-small"
    user_data    = "#cloud-config"

    disk {
      source_image = "debian-cloud/debian-12"
    }
  }
expect:
  - code: unsupported-argument
    near: user_data
fixed:
  main.tf: |
    resource "google_compute_instance_template" "node" {
      machine_type = "e2-small"
      metadata = {
        user-data = "#cloud-config"
      }

      disk {
        source_image = "debian-cloud/debian-12"
      }
    }
