title: Ignoring an attribute that only the provider sets has no effect
source: https://github.com/terraform-aws-modules/terraform-aws-rds/issues/401
reported:
  engine: terraform 1.2.0
  providers: {aws: 4.12.1}
  error: Redundant ignore_changes element
config: |
  resource "random_id" "suffix" {
    byte_length = 4

    lifecycle {
      ignore_changes = [byte_length, hex]
    }
  }
expect:
  - code: redundant-ignore-changes
    severity: warning
fixed:
  main.tf: |
    resource "random_id" "suffix" {
      byte_length = 4

      lifecycle {
        ignore_changes = [byte_length]
      }
    }
