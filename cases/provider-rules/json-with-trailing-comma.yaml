title: A policy that a template writes must be JSON, which has no comma before a closing brace
source: https://github.com/hashicorp/terraform-provider-aws/issues/9896
config: |
  resource "aws_s3_bucket_policy" "reports" {
    bucket = "reports"
    policy = templatefile("${path.module}/policy.tftpl", { id = "reports" })
  }
files:
  policy.tftpl: |
    {
      "Id": "${id}",
      "Statement": [],
    }
expect:
  - code: refused-value
    near: templatefile
fixed:
  policy.tftpl: |
    {
      "Id": "${id}",
      "Statement": []
    }
