title: A nested block, such as `access_config`, takes no equals sign
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
config: |
  resource "google_compute_instance_template" "node" {
    machine_type = "e2-small"

    disk {
      source_image = "debian-cloud/debian-12"
    }

    network_interface {
      network = "default"

      access_config = {
        nat_ip = ""
      }
    }
  }
expect:
  - code: block-written-as-argument
    near: access_config = {
fixed:
  main.tf: |
    resource "google_compute_instance_template" "node" {
      machine_type = "e2-small"

      disk {
        source_image = "debian-cloud/debian-12"
      }

      network_interface {
        network = "default"

        access_config {
          nat_ip = ""
        }
      }
    }
