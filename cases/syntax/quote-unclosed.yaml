title: A missing quote is one error, however many lines follow
config: |
  locals {
    name = "web
    zone = "a"
    full = "${local.name}-${local.zone}"
  }
expect:
  - code: unclosed-string
    summary: Invalid multi-line string
    near: name = "web
fixed:
  main.tf: |
    locals {
      name = "web"
      zone = "a"
      full = "${local.name}-${local.zone}"
    }
