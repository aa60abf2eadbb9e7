title: An empty set is no alternative to an object
source: https://github.com/hashicorp/terraform/issues/31039
reported:
  error: Inconsistent conditional result types
config: |
  locals {
    disabled = false
    addons   = local.disabled ? toset([]) : { dns = { version = "1.2" } }
  }
expect:
  - code: inconsistent-conditional
    near: addons
fixed:
  main.tf: |
    locals {
      disabled = false
      addons   = local.disabled ? {} : { dns = { version = "1.2" } }
    }
