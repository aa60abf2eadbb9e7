title: A local value is defined once over all locals blocks
config: |
  locals {
    prefix = "app"
  }

  locals {
    prefix = "web"
  }
expect:
  - code: duplicate-declaration
    summary: Duplicate local value definition
    near: '"web"'
fixed:
  main.tf: |
    locals {
      prefix = "app"
    }

    locals {
      suffix = "web"
    }
