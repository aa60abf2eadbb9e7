title: A closing brace needs an open block
config: |
  locals {
    size = 1
  }
  }
expect:
  - code: invalid-definition
    summary: Argument or block definition required
    near: '}'
fixed:
  main.tf: |
    locals {
      size = 1
    }
