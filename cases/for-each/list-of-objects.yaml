title: '`for_each` takes a map, not a list of objects'
source: https://github.com/hashicorp/terraform/issues/29010
reported:
  engine: terraform 0.14.7
  error: Invalid for_each argument
config: |
  locals {
    services = [{ name = "api", port = 80 }, { name = "admin", port = 81 }]
  }

  resource "null_resource" "service" {
    for_each = local.services
    triggers = { port = each.value.port }
  }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  main.tf: |
    locals {
      services = [{ name = "api", port = 80 }, { name = "admin", port = 81 }]
    }

    resource "null_resource" "service" {
      for_each = { for service in local.services : service.name => service }
      triggers = { port = each.value.port }
    }
