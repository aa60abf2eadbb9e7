title: A module call takes no dynamic blocks; pass a value
source: https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/456
reported:
  error: Unsupported block type
config: |
  variable "serverless" {
    type = bool
  }

  module "database" {
    source = "./database"

    dynamic "scaling" {
      for_each = var.serverless ? [1] : []
      content {
        max_capacity = 4
      }
    }
  }
files:
  database/main.tf: |
    variable "scaling" {
      default = null
    }
expect:
  - summary: Unsupported block type
    near: dynamic "scaling"
fixed:
  main.tf: |
    variable "serverless" {
      type = bool
    }

    module "database" {
      source = "./database"

      scaling = var.serverless ? { max_capacity = 4 } : null
    }
