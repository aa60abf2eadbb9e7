title: '`&&` after a null check does not compare the null, in a module whose input is left out'
source: https://github.com/hashicorp/terraform/issues/27571
reported:
  engine: terraform 0.13.5
  status: unconfirmed
stage: plan
config: |
  module "pool" {
    source = "./pool"
  }
files:
  pool/main.tf: |
    variable "size" {
      type    = number
      default = null
    }

    output "size" {
      value = var.size != null && var.size > 1 ? var.size : 1
    }
assert:
  - module.pool.size == 1
expect: []
