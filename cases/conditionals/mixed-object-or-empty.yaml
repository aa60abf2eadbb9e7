title: An object whose values differ in type cannot be the alternative to `{}`
source: https://github.com/terraform-aws-modules/terraform-aws-eventbridge/issues/23
reported:
  engine: terraform 1.0.5
  error: Inconsistent conditional result types
config: |
  locals {
    create = true
    targets = {
      queue = { arn = "arn:queue" }
      task  = { arn = "arn:task", network = { public = false } }
    }
    enabled = local.create ? local.targets : {}
  }
expect:
  - code: inconsistent-conditional
    near: enabled =
fixed:
  main.tf: |
    locals {
      create = true
      targets = {
        queue = { arn = "arn:queue" }
        task  = { arn = "arn:task", network = { public = false } }
      }
      enabled = { for name, target in local.targets : name => target if local.create }
    }
