title: A default cannot use another variable
config: |
  variable "region" {
    default = "eu"
  }

  variable "zone" {
    default = "${var.region}-1"
  }
expect:
  - code: not-constant
    near: var.region
fixed:
  main.tf: |
    variable "region" {
      default = "eu"
    }

    variable "zone" {
      type    = string
      default = null
    }

    locals {
      zone = coalesce(var.zone, "${var.region}-1")
    }
