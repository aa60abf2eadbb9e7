title: A block of which there can be one cannot be repeated
config: |
  resource "aws_s3_bucket" "logs" {
    timeouts {
      create = "5m"
    }
    timeouts { delete = "5m" }
  }
expect:
  - code: too-many-blocks
    near: timeouts { delete
fixed:
  main.tf: |
    resource "aws_s3_bucket" "logs" {
      timeouts {
        create = "5m"
        delete = "5m"
      }
    }
