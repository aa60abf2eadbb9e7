title: aws 6 dropped `vpc` from `aws_eip` for `domain`
source: https://github.com/cloudposse/terraform-aws-transfer-sftp/issues/78
reported:
  providers: {aws: 6.10.0}
  error: Unsupported argument
config: |
  resource "aws_eip" "gateway" {
    vpc = true
  }
expect:
  - code: unsupported-argument
    near: vpc =
fixed:
  main.tf: |
    resource "aws_eip" "gateway" {
      domain = "vpc"
    }
