title: '`sum` of an empty list is an error, not 0'
source: https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/1424
reported:
  engine: terraform 1.9.2
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  variable "disks" {
    type    = list(object({ gb = number }))
    default = []
  }

  output "total_gb" {
    value = sum(var.disks[*].gb)
  }
assert:
  - output.total_gb == 0
expect:
  - summary: Invalid function argument
    near: sum(
fixed:
  main.tf: |
    variable "disks" {
      type    = list(object({ gb = number }))
      default = []
    }

    output "total_gb" {
      value = sum(concat([0], var.disks[*].gb))
    }
