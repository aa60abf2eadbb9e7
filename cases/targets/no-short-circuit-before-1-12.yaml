title: Before Terraform 1.12 both sides of && are evaluated
stage: plan
target: terraform@1.9.8
config: |
  variable "disk" {
    type    = object({ size = number })
    default = null
  }

  output "is_large" {
    value = var.disk != null && var.disk.size > 100
  }
expect:
  - summary: Attempt to get attribute from null value
    line: 7
