title: A type is written without quotes
config: |
  variable "zones" {
    type = "list"
  }
expect:
  - code: quoted-type-constraint
    near: type = "list"
fixed:
  main.tf: |
    variable "zones" {
      type = list(string)
    }
