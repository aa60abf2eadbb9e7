title: Terraform 1.3 dropped the `defaults` function for defaults in `optional`
source: https://github.com/iits-consulting/terraform-opentelekomcloud-project-factory/issues/58
reported:
  engine: terraform 1.3.2
  error: Call to unknown function
  status: reproduces
config: |
  variable "cache" {
    type = object({ size = optional(number) })
  }

  output "cache" {
    value = defaults(var.cache, { size = 64 })
  }
expect:
  - summary: Call to unknown function
    near: defaults(
fixed:
  main.tf: |
    variable "cache" {
      type = object({ size = optional(number, 64) })
    }

    output "cache" {
      value = var.cache
    }
