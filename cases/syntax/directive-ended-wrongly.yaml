title: A template's `for` ends with `endfor`
config: |
  locals {
    list = "%{ for x in [1] }${x}%{ endif }"
  }
expect:
  - code: invalid-template-syntax
    summary: Unexpected endif directive
    near: list
fixed:
  main.tf: |
    locals {
      list = "%{ for x in [1] }${x}%{ endfor }"
    }
