title: Each instance of a module meets its output's precondition with its own values
stage: plan
config: |
  module "pool" {
    source   = "./pool"
    for_each = { web = 3, batch = 0 }
    size     = each.value
  }
files:
  pool/main.tf: |
    variable "size" {
      type = number
    }

    output "size" {
      value = var.size

      precondition {
        condition     = var.size > 0
        error_message = "A pool is never empty."
      }
    }
expect:
  - summary: Module output value precondition failed
    near: var.size > 0
