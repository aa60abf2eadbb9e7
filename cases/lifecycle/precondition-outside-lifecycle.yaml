title: A `precondition` stands inside `lifecycle`, not beside it
source: https://github.com/hashicorp/terraform/issues/31303
reported:
  engine: terraform 1.2.3
  error: Unsupported block type
  status: reproduces
config: |
  variable "size" {}

  resource "null_resource" "disk" {
    precondition {
      condition     = var.size > 0
      error_message = "The size is positive."
    }
  }
expect:
  - summary: Unsupported block type
    near: precondition
fixed:
  main.tf: |
    variable "size" {}

    resource "null_resource" "disk" {
      lifecycle {
        precondition {
          condition     = var.size > 0
          error_message = "The size is positive."
        }
      }
    }
