title: A precondition that cannot be evaluated gives that error, not its own message
source: https://github.com/PaloAltoNetworks/terraform-azurerm-vmseries-modules/issues/282
reported:
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  variable "allowed_ranges" {
    type    = list(string)
    default = null
  }

  resource "null_resource" "firewall" {
    lifecycle {
      precondition {
        condition     = length(var.allowed_ranges) > 0
        error_message = "Allow at least one range."
      }
    }
  }
expect:
  - summary: Invalid function argument
    near: condition
fixed:
  main.tf: |
    variable "allowed_ranges" {
      type    = list(string)
      default = ["192.0.2.0/24"]
    }

    resource "null_resource" "firewall" {
      lifecycle {
        precondition {
          condition     = length(var.allowed_ranges) > 0
          error_message = "Allow at least one range."
        }
      }
    }
