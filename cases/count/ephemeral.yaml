title: A `count` cannot come from an ephemeral value such as `terraform.applying`
source: https://github.com/opentofu/opentofu/issues/3904
reported:
  engine: opentofu 1.11.5
  status: unconfirmed
stage: plan
config: |
  resource "null_resource" "hook" {
    count = terraform.applying ? 1 : 0
  }
expect:
  - summary: Invalid count argument
    near: count =
fixed:
  main.tf: |
    resource "null_resource" "hook" {
      count = 1
    }
