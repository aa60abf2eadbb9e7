title: A module with no `provider` block is valid, whatever that block would require
source: https://github.com/hashicorp/terraform/issues/21408
reported:
  engine: terraform 0.12.0
  error: Missing required argument
config: |
  resource "aws_sns_topic" "alerts" {
    name = "alerts"
  }
expect: []
