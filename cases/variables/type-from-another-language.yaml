title: An unknown type is one error, and the default is not judged against it
config: |
  variable "ports" {
    type    = list(int)
    default = [80, 443]
  }
expect:
  - code: invalid-type-constraint
    near: list(int)
fixed:
  main.tf: |
    variable "ports" {
      type    = list(number)
      default = [80, 443]
    }
