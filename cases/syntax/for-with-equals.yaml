title: In a `for` between braces, `=>` joins the key and the value
config: |
  locals {
    sizes = { for name in ["a"] : name = 1 }
  }
expect:
  - code: invalid-for-syntax
    summary: Invalid 'for' expression
    near: sizes
fixed:
  main.tf: |
    locals {
      sizes = { for name in ["a"] : name => 1 }
    }
