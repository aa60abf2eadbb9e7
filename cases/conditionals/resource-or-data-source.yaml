title: A resource and its data source are different types; choose between their attributes
source: https://github.com/hashicorp/terraform-provider-google/issues/11283
reported:
  engine: terraform 1.1.0
  providers: {google: 4.8.0}
  error: Inconsistent conditional result types
config: |
  variable "create" {
    type = bool
  }

  resource "google_kms_key_ring" "new" {
    name     = "main"
    location = "europe"
  }

  data "google_kms_key_ring" "existing" {
    name     = "main"
    location = "europe"
  }

  locals {
    ring = var.create ? google_kms_key_ring.new : data.google_kms_key_ring.existing
  }
expect:
  - code: inconsistent-conditional
    near: ring =
fixed:
  main.tf: |
    variable "create" {
      type = bool
    }

    resource "google_kms_key_ring" "new" {
      name     = "main"
      location = "europe"
    }

    data "google_kms_key_ring" "existing" {
      name     = "main"
      location = "europe"
    }

    locals {
      ring = var.create ? google_kms_key_ring.new.id : data.google_kms_key_ring.existing.id
    }
