title: The default of an optional attribute must convert to that attribute's type
config: |
  variable "probe" {
    type = object({ retries = optional(number, "many") })
  }
expect:
  - code: invalid-default
    summary: Invalid default value for optional attribute
    near: '"many"'
fixed:
  main.tf: |
    variable "probe" {
      type = object({ retries = optional(number, 3) })
    }
