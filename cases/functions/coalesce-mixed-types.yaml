title: The arguments of `coalesce` must convert to one type
source: https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/340
reported:
  engine: terraform 1.1.8
  error: Error in function call
config: |
  locals {
    custom   = { name = "hub", tags = { team = "net" } }
    settings = coalesce(local.custom, {})
  }
expect:
  - code: function-call-failed
    near: coalesce
fixed:
  main.tf: |
    locals {
      custom   = { name = "hub", tags = { team = "net" } }
      settings = merge({}, local.custom)
    }
