title: An object with optional attributes may still be null
source: https://github.com/hashicorp/terraform/issues/31795
reported:
  engine: terraform 1.3.0-rc1
  error: Invalid value for input variable
config: |
  module "queue" {
    source = "./queue"
    retry  = null
  }
files:
  queue/main.tf: |
    variable "retry" {
      type    = object({ queue = string, attempts = optional(number, 3) })
      default = null

      validation {
        condition     = var.retry == null
        error_message = "The defaults were applied to null."
      }
    }
expect: []
