title: Neither null nor an empty string is a `count` of 0
source: https://github.com/hashicorp/terraform/issues/16022
reported:
  error: Invalid count argument
  status: reproduces
stage: plan
config: |
  variable "workers" {
    default = null
  }

  variable "spares" {
    default = ""
  }

  resource "null_resource" "worker" {
    count = var.workers
  }

  resource "null_resource" "spare" {
    count = var.spares
  }
expect:
  - summary: Invalid count argument
    near: var.workers
  - summary: Incorrect value type
    near: var.spares
fixed:
  main.tf: |
    variable "workers" {
      default = 0
    }

    variable "spares" {
      default = 0
    }

    resource "null_resource" "worker" {
      count = var.workers
    }

    resource "null_resource" "spare" {
      count = var.spares
    }
