title: The number 1 is not true, and an untyped variable that holds it fails as a condition at plan
source: https://github.com/terraform-google-modules/terraform-google-sap/issues/39
reported:
  error: Incorrect condition type
  status: reproduces
stage: plan
config: |
  variable "public" {
    default = 1
  }

  resource "null_resource" "address" {
    count = var.public ? 1 : 0
  }
expect:
  - summary: Incorrect condition type
    near: var.public
fixed:
  main.tf: |
    variable "public" {
      default = true
    }

    resource "null_resource" "address" {
      count = var.public ? 1 : 0
    }
