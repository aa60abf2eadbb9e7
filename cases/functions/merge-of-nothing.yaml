title: '`merge` of an empty list gives an empty object, not null'
source: https://github.com/hashicorp/terraform/issues/26268
reported:
  engine: terraform 0.13.2
config: |
  locals {
    bindings = []
    roles    = keys(merge(local.bindings...))
  }
expect: []
