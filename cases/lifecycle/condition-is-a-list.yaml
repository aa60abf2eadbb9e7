title: A condition is one bool, not a list of them
config: |
  variable "ports" {
    type = list(number)
    validation {
      condition     = [var.ports[0] > 0, var.ports[1] > 0]
      error_message = "Ports are positive."
    }
  }
expect:
  - code: invalid-condition-result
    near: condition
fixed:
  main.tf: |
    variable "ports" {
      type = list(number)
      validation {
        condition     = alltrue([for port in var.ports : port > 0])
        error_message = "Ports are positive."
      }
    }
