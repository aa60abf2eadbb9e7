title: Only list and map may stand without an element type, and only at the top
config: |
  variable "names" {
    type = list
  }

  variable "tags" {
    type = map
  }

  variable "zones" {
    type = set
  }

  variable "rules" {
    type = list(map)
  }
expect:
  - code: invalid-type-constraint
    near: type = set
  - code: invalid-type-constraint
    near: list(map)
fixed:
  main.tf: |
    variable "names" {
      type = list
    }

    variable "tags" {
      type = map
    }

    variable "zones" {
      type = set(string)
    }

    variable "rules" {
      type = list(map(string))
    }
