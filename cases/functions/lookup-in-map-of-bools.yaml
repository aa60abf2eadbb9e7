title: '`lookup` reads a map of bools, and gives a bool'
source: https://github.com/hashicorp/terraform/issues/20572
reported:
  error: Error in function call
  status: different
stage: plan
config: |
  variable "backups" {
    type    = map(bool)
    default = { test = false, live = true }
  }

  output "backed_up" {
    value = lookup(var.backups, "live")
  }
assert:
  - output.backed_up == true
expect: []
