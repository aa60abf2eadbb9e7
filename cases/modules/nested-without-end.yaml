title: Calls that a const variable could end, and does not, stop at the limit on depth
files:
  main.tf: |
    module "level" {
      source = "./level"
      depth  = 0
    }
  level/main.tf: |
    variable "depth" {
      const = true
    }

    module "next" {
      source = var.depth < 0 ? "../leaf" : "../level"
      depth  = var.depth + 1
    }
  leaf/main.tf: |
    variable "depth" {}
expect:
  - code: too-many-modules
    near: module "next"
fixed:
  level/main.tf: |
    variable "depth" {
      const = true
    }

    module "next" {
      source = var.depth > 2 ? "../leaf" : "../level"
      depth  = var.depth + 1
    }
