title: '`depends_on` is a written list, though it may name a local that holds a condition'
source: https://github.com/hashicorp/terraform/issues/27732
reported:
  engine: terraform 0.13.2
  error: Invalid expression
config: |
  variable "production" {
    type = bool
  }

  resource "null_resource" "firewall" {}

  resource "null_resource" "balancer" {
    depends_on = var.production ? [null_resource.firewall] : []
  }
expect:
  - summary: Invalid expression
    near: depends_on
fixed:
  main.tf: |
    variable "production" {
      type = bool
    }

    resource "null_resource" "firewall" {}

    resource "null_resource" "balancer" {
      depends_on = [local.prerequisites]
    }

    locals {
      prerequisites = var.production ? [null_resource.firewall] : []
    }
