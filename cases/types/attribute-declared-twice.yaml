title: An object type cannot name an attribute twice
source: https://github.com/hashicorp/terraform/issues/33757
reported:
  engine: terraform 1.5.6
config: |
  variable "keys" {
    type = map(object({
      kind = optional(string, "RSA")
      kind = optional(number)
    }))
    default = {}
  }
expect:
  - summary: Invalid type specification
    near: optional(number)
fixed:
  main.tf: |
    variable "keys" {
      type = map(object({
        kind = optional(string, "RSA")
        size = optional(number)
      }))
      default = {}
    }
