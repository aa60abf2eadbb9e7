title: Two modules cannot each build a resource from the other's
source: https://github.com/cloudposse/terraform-aws-security-group/issues/76
reported:
  error: Cycle
config: |
  module "web" {
    source = "./group"
    peer   = "${module.database.id}"
  }

  module "database" {
    source = "./group"
    peer   = "${module.web.id}"
  }
files:
  group/main.tf: |
    variable "peer" {}

    resource "null_resource" "group" {
      triggers = {
        peer = "${var.peer}"
      }
    }

    output "id" {
      value = "${null_resource.group.id}"
    }
expect:
  - code: cycle
fixed:
  group/main.tf: |
    variable "peer" {}

    resource "null_resource" "group" {}

    resource "null_resource" "rule" {
      triggers = {
        peer = "${var.peer}"
      }
    }

    output "id" {
      value = "${null_resource.group.id}"
    }
