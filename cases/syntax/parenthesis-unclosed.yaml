title: A parenthesis must be closed
config: |
  locals {
    size = (1 + 2
    name = "web"
  }
expect:
  - code: unclosed-bracket
    summary: Unbalanced parentheses
    near: name
fixed:
  main.tf: |
    locals {
      size = (1 + 2)
      name = "web"
    }
