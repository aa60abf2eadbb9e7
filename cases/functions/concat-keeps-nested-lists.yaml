title: '`concat` of a list and a splat of lists mixes strings with lists, which makes no set'
source: https://github.com/hashicorp/terraform/issues/29602
reported:
  error: Invalid function argument
  status: unconfirmed
stage: plan
config: |
  variable "main_ips" {
    type    = list(string)
    default = ["192.0.2.1"]
  }

  variable "branches" {
    type    = list(object({ ips = list(string) }))
    default = [{ ips = ["192.0.2.2", "192.0.2.3"] }]
  }

  output "addresses" {
    value = toset(concat(var.main_ips, var.branches[*].ips))
  }
assert:
  - length(output.addresses) == 3
expect:
  - summary: Invalid function argument
    near: toset
fixed:
  main.tf: |
    variable "main_ips" {
      type    = list(string)
      default = ["192.0.2.1"]
    }

    variable "branches" {
      type    = list(object({ ips = list(string) }))
      default = [{ ips = ["192.0.2.2", "192.0.2.3"] }]
    }

    output "addresses" {
      value = toset(concat(var.main_ips, var.branches[*].ips...))
    }
