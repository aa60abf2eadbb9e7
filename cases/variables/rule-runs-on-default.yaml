title: A module's validation rule runs on the default of an input that the caller leaves out
source: https://github.com/unfunco/terraform-aws-oidc-github/issues/25
reported:
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  module "login" {
    source = "./login"
  }
files:
  login/main.tf: |
    variable "issuers" {
      type    = list(string)
      default = null

      validation {
        condition     = length(var.issuers) < 3
        error_message = "Give at most two issuers."
      }
    }
expect:
  - summary: Invalid function argument
    near: condition
fixed:
  login/main.tf: |
    variable "issuers" {
      type    = list(string)
      default = []

      validation {
        condition     = length(var.issuers) < 3
        error_message = "Give at most two issuers."
      }
    }
