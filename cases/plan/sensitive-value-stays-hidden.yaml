title: A failed rule does not show a sensitive value that it used
stage: plan
config: |
  variable "token" {
    type      = string
    sensitive = true
  }

  resource "terraform_data" "client" {
    lifecycle {
      precondition {
        condition     = length(var.token) == 40
        error_message = "A token has 40 characters."
      }
    }
  }
vars: {token: short}
expect:
  - summary: Resource precondition failed
    near: length(var.token) == 40
