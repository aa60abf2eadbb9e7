title: '`count` may come from a sensitive value'
source: https://github.com/hashicorp/terraform/issues/27107
reported:
  engine: terraform 0.14.0
  error: 'panic: value is marked, so must be unmarked first'
config: |
  locals {
    feature = sensitive({ enabled = true })
  }

  resource "null_resource" "feature" {
    count = local.feature.enabled ? 1 : 0
  }
expect: []
