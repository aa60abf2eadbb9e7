title: An index must exist, and a set has none
config: |
  variable "names" {
    type = set(string)
  }

  locals {
    third  = ["a", "b"][2]
    member = var.names[0]
  }
expect:
  - code: invalid-index
    near: third =
  - code: invalid-index
    near: member =
fixed:
  main.tf: |
    variable "names" {
      type = set(string)
    }

    locals {
      third  = ["a", "b"][1]
      member = tolist(var.names)[0]
    }
