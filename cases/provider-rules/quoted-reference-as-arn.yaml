title: A reference in quotes is plain text, and so no ARN
source: https://github.com/hashicorp/terraform/issues/27774
reported:
  error: filename, s3_* or image_uri attributes must be set while creating lambda function
  status: unconfirmed
config: |
  resource "aws_iam_role" "resize" {
    assume_role_policy = jsonencode({ Statement = [] })
  }

  resource "aws_lambda_function" "resize" {
    function_name = "resize"
    package_type  = "Image"
    image_uri     = "registry.example.com/resize:1"
    role          = "aws_iam_role.resize.arn"
  }
expect:
  - code: refused-value
    near: aws_iam_role.resize.arn
fixed:
  main.tf: |
    resource "aws_iam_role" "resize" {
      assume_role_policy = jsonencode({ Statement = [] })
    }

    resource "aws_lambda_function" "resize" {
      function_name = "resize"
      package_type  = "Image"
      image_uri     = "registry.example.com/resize:1"
      role          = aws_iam_role.resize.arn
    }
