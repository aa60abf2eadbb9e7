title: An attribute is optional only for the variable; the default of `lookup` must give it
source: https://github.com/hashicorp/terraform/issues/32417
reported:
  engine: terraform 1.3.6
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  variable "limits" {
    type    = map(object({ cpu = optional(number) }))
    default = {}
  }

  output "web" {
    value = lookup(var.limits, "web", {})
  }
expect:
  - summary: Invalid function argument
    near: lookup
fixed:
  main.tf: |
    variable "limits" {
      type    = map(object({ cpu = optional(number) }))
      default = {}
    }

    output "web" {
      value = lookup(var.limits, "web", { cpu = null })
    }
