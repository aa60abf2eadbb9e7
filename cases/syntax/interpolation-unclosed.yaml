title: An interpolation must be closed before its string is
config: |
  locals {
    name = "web-${terraform.workspace"
  }
expect:
  - code: invalid-template-syntax
    summary: Unclosed template interpolation sequence
    near: name
fixed:
  main.tf: |
    locals {
      name = "web-${terraform.workspace}"
    }
