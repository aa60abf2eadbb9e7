title: An expression past the limit on nesting is refused by name
config: |
  locals {
    deep = ((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
  }
expect:
  - code: syntax-limit
    summary: Nested too deeply
    near: deep
fixed:
  main.tf: |
    locals {
      deep = 1
    }
differs: Terraform has no limit on nesting.
