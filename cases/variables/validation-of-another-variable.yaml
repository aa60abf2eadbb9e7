title: A validation must use the variable that it belongs to
source: https://github.com/hashicorp/terraform/issues/31314
config: |
  variable "min_size" {}

  variable "max_size" {
    validation {
      condition     = var.min_size > 0
      error_message = "The sizes are out of order."
    }
  }
expect:
  - code: condition-without-subject
    near: condition
fixed:
  main.tf: |
    variable "min_size" {}

    variable "max_size" {
      validation {
        condition     = var.min_size <= var.max_size
        error_message = "The sizes are out of order."
      }
    }
