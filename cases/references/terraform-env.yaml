title: The workspace is no longer `terraform.env`
config: |
  locals {
    stage = terraform.env
  }
expect:
  - code: unknown-built-in-value
    near: terraform.env
fixed:
  main.tf: |
    locals {
      stage = terraform.workspace
    }
