title: On aws 4, the `domain` of `aws_eip` is a result, and cannot be set
source: https://github.com/hashicorp/terraform-provider-aws/issues/37541
reported:
  providers: {aws: 4.67.0}
  error: Value for unconfigurable attribute
schema:
  providers: {aws: 4.67.0}
config: |
  resource "aws_eip" "gateway" {
    domain = "vpc"
  }
expect:
  - code: computed-only-argument
    near: domain =
fixed:
  main.tf: |
    resource "aws_eip" "gateway" {
      vpc = true
    }
