title: An object key needs `=` before its value
config: |
  locals {
    tags = {
      team "web"
    }
  }
expect:
  - code: missing-equals
    summary: Missing key/value separator
    near: team
fixed:
  main.tf: |
    locals {
      tags = {
        team = "web"
      }
    }
