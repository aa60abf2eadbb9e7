title: A service account can be looked up by a number, but not created with one
source: https://github.com/hashicorp/terraform-provider-google/issues/3212
reported:
  engine: terraform 0.11.12
  providers: {google: 2.0.0}
  error: '"account_id" ("000000000001") doesn''t match regexp "^[a-z](?:[-a-z0-9]{4,28}[a-z0-9])$"'
  status: unconfirmed
config: |
  data "google_service_account" "found" {
    account_id = "100200300400"
  }

  resource "google_service_account" "made" {
    account_id = "500600700800"
  }
expect:
  - code: refused-value
    near: 500600700800
fixed:
  main.tf: |
    data "google_service_account" "found" {
      account_id = "100200300400"
    }

    resource "google_service_account" "made" {
      account_id = "robot-500600700800"
    }
