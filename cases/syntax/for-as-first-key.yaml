title: '`for` as the first key of an object must be quoted'
source: https://github.com/hashicorp/terraform/issues/32284
config: |
  locals {
    alert = { for = "5m" }
  }
expect:
  - code: invalid-for-syntax
    summary: Invalid 'for' expression
    near: alert
fixed:
  main.tf: |
    locals {
      alert = { "for" = "5m" }
    }
