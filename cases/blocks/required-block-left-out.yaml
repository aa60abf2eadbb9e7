title: A block that the schema requires must be given
config: |
  resource "aws_s3_bucket_versioning" "logs" {
    bucket = "logs"
  }
expect:
  - code: too-few-blocks
    near: aws_s3_bucket_versioning
fixed:
  main.tf: |
    resource "aws_s3_bucket_versioning" "logs" {
      bucket = "logs"
      versioning_configuration {
        status = "Enabled"
      }
    }
