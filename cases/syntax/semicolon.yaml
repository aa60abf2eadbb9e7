title: A semicolon does not end an argument
config: |
  locals {
    size = 1;
  }
expect:
  - code: invalid-character
    summary: Invalid character
    near: size
fixed:
  main.tf: |
    locals {
      size = 1
    }
