title: A template's `if` needs its `endif`
config: |
  locals {
    name = "web%{ if true }-blue"
  }
expect:
  - code: invalid-template-syntax
    summary: Unexpected end of template
    near: name
fixed:
  main.tf: |
    locals {
      name = "web%{ if true }-blue%{ endif }"
    }
