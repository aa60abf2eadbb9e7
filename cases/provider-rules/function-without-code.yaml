title: A Lambda function needs its code from a file, an image or a bucket, and says so for each
source: https://github.com/hashicorp/terraform/issues/10270
reported:
  engine: terraform 0.7.11
  error: s3_bucket and s3_key must all be set while using S3 code source
  status: unconfirmed
config: |
  variable "role_arn" {}

  resource "aws_lambda_function" "notify" {
    function_name = "notify"
    role          = var.role_arn
    runtime       = "python3.12"
    handler       = "notify.run"
  }
expect:
  - code: missing-alternative
    near: aws_lambda_function
    message: '`filename` must'
  - code: missing-alternative
    near: aws_lambda_function
    message: '`image_uri` must'
  - code: missing-alternative
    near: aws_lambda_function
    message: '`s3_bucket` must'
fixed:
  main.tf: |
    variable "role_arn" {}

    resource "aws_lambda_function" "notify" {
      function_name = "notify"
      role          = var.role_arn
      runtime       = "python3.12"
      handler       = "notify.run"
      filename      = "notify.zip"
    }
