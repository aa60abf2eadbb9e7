title: A template's `for` may loop over sensitive values
source: https://github.com/hashicorp/terraform/issues/27336
reported:
  error: 'panic: value is marked, so must be unmarked first'
config: |
  locals {
    secrets = { database = sensitive("s3cret") }
    env     = "%{ for name, value in local.secrets }${name}=${value} %{ endfor }"
  }
expect: []
