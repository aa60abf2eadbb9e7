title: The keys of a sensitive map are sensitive, and cannot name instances
source: https://github.com/hashicorp/terraform/issues/28458
reported:
  engine: terraform 0.14.9
  error: Invalid for_each argument
config: |
  locals {
    secrets = sensitive({ database = "s3cret" })
  }

  resource "null_resource" "secret" {
    for_each = toset([for name, value in local.secrets : name])
  }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  main.tf: |
    locals {
      secrets = sensitive({ database = "s3cret" })
    }

    resource "null_resource" "secret" {
      for_each = toset(nonsensitive(keys(local.secrets)))
    }
