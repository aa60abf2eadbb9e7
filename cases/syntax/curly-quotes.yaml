title: Typographic quotes do not make a string
config: |
  locals {
    name = “web”
  }
expect:
  - code: invalid-character
    summary: Invalid character
    near: name
fixed:
  main.tf: |
    locals {
      name = "web"
    }
