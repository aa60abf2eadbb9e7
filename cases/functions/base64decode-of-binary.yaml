title: '`base64decode` refuses bytes that are not UTF-8, even on their way to a hash'
source: https://github.com/hashicorp/terraform/issues/22996
reported:
  engine: terraform 0.12.9
  error: Error in function call
  status: unconfirmed
config: |
  locals {
    digest = sha256(base64decode("//79/A=="))
  }
expect:
  - summary: Error in function call
    near: base64decode
