title: '`lookup` with no default fails on a key that the map lacks'
source: https://github.com/hashicorp/terraform/issues/16195
reported:
  engine: terraform 0.10.6
  status: unconfirmed
stage: plan
config: |
  variable "size" {}

  variable "cores" {
    type    = map(number)
    default = { small = 2, large = 8 }
  }

  output "cores" {
    value = lookup(var.cores, var.size)
  }
vars: {size: huge}
assert:
  - output.cores == 2
expect:
  - summary: Error in function call
    near: lookup
fixed:
  main.tf: |
    variable "size" {}

    variable "cores" {
      type    = map(number)
      default = { small = 2, large = 8 }
    }

    output "cores" {
      value = lookup(var.cores, var.size, 2)
    }
