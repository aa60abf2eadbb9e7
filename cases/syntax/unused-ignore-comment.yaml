title: A comment that silences nothing is reported
config: |
  locals {
    # tfcase-ignore: deprecated until the upgrade
    name = "web"
  }
expect:
  - code: unused-ignore
    near: tfcase-ignore
fixed:
  main.tf: |
    locals {
      name = "web"
    }
