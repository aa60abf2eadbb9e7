title: An error in the branch that is not chosen is not reported
source: https://github.com/hashicorp/terraform/issues/15605
reported:
  error: no such file or directory
config: |
  locals {
    path = ""
  }

  resource "null_resource" "notes" {
    triggers = {
      text = "${local.path == "" ? "" : file(local.path)}"
    }
  }
expect: []
