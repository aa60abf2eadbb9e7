title: An untyped variable's empty list is no alternative to a list of objects that differ in shape
source: https://github.com/hashicorp/terraform/issues/22405
reported:
  engine: terraform 0.12.6
  error: Inconsistent conditional result types
  status: reproduces
stage: plan
config: |
  variable "steps" {
    default = []
  }

  output "steps" {
    value = length(var.steps) > 0 ? var.steps : [
      { run = "build", env = { CI = "1" } },
      { copy = "dist", skip = ["*.map"] },
    ]
  }
expect:
  - summary: Inconsistent conditional result types
    near: value =
