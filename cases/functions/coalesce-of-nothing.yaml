title: '`coalesce` fails when every argument is null or empty'
source: https://github.com/hashicorp/terraform/issues/25014
reported:
  engine: terraform 0.12.25
  error: Error in function call
config: |
  locals {
    team  = null
    owner = coalesce(local.team, "")
  }
expect:
  - code: function-call-failed
    near: coalesce
fixed:
  main.tf: |
    locals {
      team  = null
      owner = local.team == null ? "" : local.team
    }
