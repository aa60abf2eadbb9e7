title: The result of `split` is a list already, even when its argument is not known
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
reported:
  error: 'role_entity: should be a list'
config: |
  resource "google_service_account" "reader" {
    account_id = "example-reader"
  }

  resource "google_storage_object_acl" "certificate" {
    bucket      = "example"
    object      = "ca.pem"
    role_entity = ["${split(",", "READER:user-${google_service_account.reader.email}")}"]
  }
expect:
  - code: wrong-argument-type
    near: role_entity
fixed:
  main.tf: |
    resource "google_service_account" "reader" {
      account_id = "example-reader"
    }

    resource "google_storage_object_acl" "certificate" {
      bucket      = "example"
      object      = "ca.pem"
      role_entity = split(",", "READER:user-${google_service_account.reader.email}")
    }
