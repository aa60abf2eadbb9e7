title: A bool that is null is not false, and cannot be a condition
source: https://github.com/cloudposse/terraform-null-label/issues/174
reported:
  error: Null condition
  status: reproduces
stage: plan
config: |
  variable "public" {
    type    = bool
    default = null
  }

  output "scheme" {
    value = var.public ? "external" : "internal"
  }
expect:
  - summary: Null condition
    near: var.public
fixed:
  main.tf: |
    variable "public" {
      type    = bool
      default = null
    }

    output "scheme" {
      value = var.public == true ? "external" : "internal"
    }
