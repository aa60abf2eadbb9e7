title: An index into a data source's list must wrap at the length of that list
source: https://github.com/percona/mongo_terraform_ansible/issues/7
reported:
  error: Invalid index
  status: reproduces
stage: plan
config: |
  variable "copies" {
    default = 3
  }

  data "google_compute_zones" "here" {}

  resource "google_compute_disk" "copy" {
    count = var.copies
    name  = "copy-${count.index}"
    zone  = data.google_compute_zones.here.names[count.index % var.copies]
  }
given:
  data.google_compute_zones.here: {names: [north-a, north-b]}
assert:
  - google_compute_disk.copy[2].zone == "north-a"
expect:
  - summary: Invalid index
    near: count.index %
fixed:
  main.tf: |
    variable "copies" {
      default = 3
    }

    data "google_compute_zones" "here" {}

    resource "google_compute_disk" "copy" {
      count = var.copies
      name  = "copy-${count.index}"
      zone  = element(data.google_compute_zones.here.names, count.index)
    }
