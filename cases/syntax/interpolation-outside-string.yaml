title: An interpolation exists only inside a string
config: |
  locals {
    name = ${terraform.workspace}
  }
expect:
  - code: invalid-character
    summary: Invalid character
    near: name
fixed:
  main.tf: |
    locals {
      name = terraform.workspace
    }
