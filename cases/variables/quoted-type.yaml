title: A type is written without quotes
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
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
