title: A bucket's ACL needs `acl` or a policy, and says so once for each
source: https://github.com/hashicorp/terraform-provider-aws/issues/39075
reported:
  engine: terraform 1.9.5
  providers: {aws: 5.55.0}
  error: Invalid combination of arguments
config: |
  resource "aws_s3_bucket_acl" "site" {
    bucket = "example-site"
  }
expect:
  - summary: Invalid combination of arguments
    message: '`acl` must be set'
    release_detail: '"acl"'
  - summary: Invalid combination of arguments
    message: '`access_control_policy` must be set'
    release_detail: '"access_control_policy"'
fixed:
  main.tf: |
    resource "aws_s3_bucket_acl" "site" {
      bucket = "example-site"
      acl    = "private"
    }
