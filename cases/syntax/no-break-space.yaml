title: A no-break space is not white space
config: |
  locals {
    size = 1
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
