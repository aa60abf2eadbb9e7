title: A log group's retention is `retention_in_days`, and no shorter name
source: https://github.com/hashicorp/terraform-provider-aws/issues/32730
reported:
  error: Unsupported argument
  status: reproduces
config: |
  resource "aws_cloudwatch_log_group" "audit" {
    retention_days = 30
  }
expect:
  - summary: Unsupported argument
    near: retention_days
fixed:
  main.tf: |
    resource "aws_cloudwatch_log_group" "audit" {
      retention_in_days = 30
    }
