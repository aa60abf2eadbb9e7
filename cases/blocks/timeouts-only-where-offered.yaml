title: '`timeouts` is no meta-argument: only some resource types have it'
source: https://github.com/databricks/terraform-provider-databricks/issues/1142
reported:
  engine: terraform 0.13.7
  error: Unsupported block type
config: |
  resource "random_pet" "name" {
    length = 2

    timeouts {
      create = "30m"
    }
  }
expect:
  - code: unsupported-block-type
    near: timeouts
fixed:
  main.tf: |
    resource "random_pet" "name" {
      length = 2

    }
