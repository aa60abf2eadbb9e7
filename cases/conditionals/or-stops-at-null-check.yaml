title: '`||` does not read an attribute once its null check has settled the result'
source: https://github.com/hashicorp/terraform/issues/24998
reported:
  engine: terraform 0.12.24
  error: Attempt to get attribute from null value
config: |
  locals {
    proxy  = null
    usable = local.proxy == null || local.proxy.port > 0
  }
expect: []
