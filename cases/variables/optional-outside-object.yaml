title: The optional modifier applies only to an attribute of an object type
config: |
  variable "owner" {
    type = optional(string)
  }
expect:
  - code: invalid-type-constraint
    near: optional(string)
fixed:
  main.tf: |
    variable "owner" {
      type    = string
      default = null
    }
