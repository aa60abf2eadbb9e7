title: The attributes of an object type are bare names, each given once
config: |
  variable "disk" {
    type = object({
      "kind" = string
      size   = number
      size   = string
    })
  }
expect:
  - code: invalid-type-constraint
    near: '"kind"'
  - code: invalid-type-constraint
    near: size   = string
fixed:
  main.tf: |
    variable "disk" {
      type = object({
        kind = string
        size = number
      })
    }
