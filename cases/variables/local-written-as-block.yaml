title: A local written as a block is one error, and references to it are none
config: |
  locals {
    tags {
      team = "core"
    }
  }

  output "team" {
    value = local.tags.team
  }
expect:
  - code: argument-written-as-block
    summary: Unexpected "tags" block
    near: tags {
fixed:
  main.tf: |
    locals {
      tags = {
        team = "core"
      }
    }

    output "team" {
      value = local.tags.team
    }
