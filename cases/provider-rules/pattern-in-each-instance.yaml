title: A service account's id from a variable must match the provider's pattern, in lower case
source: https://github.com/GoogleCloudPlatform/agent-starter-pack/issues/36
reported:
  error: '"account_id" ("Leave_Agent-cr") must match regex "^[a-z]([-a-z0-9]*[a-z0-9])?$"'
  status: reproduces
stage: plan
config: |
  variable "app" {
    type = string
  }

  resource "google_service_account" "runner" {
    for_each   = toset(["test", "live"])
    project    = "shop-${each.key}"
    account_id = "${var.app}-run"
  }
vars: {app: Order_Desk}
expect:
  - code: refused-value
    near: account_id
fixed:
  main.tf: |
    variable "app" {
      type = string
    }

    resource "google_service_account" "runner" {
      for_each   = toset(["test", "live"])
      project    = "shop-${each.key}"
      account_id = "${lower(replace(var.app, "_", "-"))}-run"
    }
