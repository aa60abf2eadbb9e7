title: Object items on one line need a comma
config: |
  locals {
    tags = { team = "web" tier = "front" }
  }
expect:
  - code: missing-comma
    summary: Missing attribute separator
    near: tags
fixed:
  main.tf: |
    locals {
      tags = { team = "web", tier = "front" }
    }
