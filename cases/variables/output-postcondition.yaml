title: An output has preconditions only
config: |
  variable "port" {}

  output "port" {
    value = var.port
    postcondition {
      condition     = var.port > 0
      error_message = "The port must be positive."
    }
  }
expect:
  - code: misplaced-setting
    summary: Postconditions are not allowed
    near: postcondition
fixed:
  main.tf: |
    variable "port" {}

    output "port" {
      value = var.port
      precondition {
        condition     = var.port > 0
        error_message = "The port must be positive."
      }
    }
