title: A splat takes a map as one element, not as its values
source: https://github.com/hashicorp/terraform/issues/22476
config: |
  locals {
    services = { api = { port = 80 }, admin = { port = 81 } }
    ports    = local.services[*].port
  }
expect:
  - summary: Unsupported attribute
    near: '[*].port'
fixed:
  main.tf: |
    locals {
      services = { api = { port = 80 }, admin = { port = 81 } }
      ports    = [for service in local.services : service.port]
    }
