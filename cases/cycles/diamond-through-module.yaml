title: Reaching a resource both directly and through a module is no cycle
source: https://github.com/hashicorp/terraform/issues/1475
reported:
  error: Cycle
config: |
  resource "null_resource" "base" {}

  module "relay" {
    source = "./relay"
    value  = "${null_resource.base.id}"
  }

  resource "null_resource" "top" {
    triggers = {
      direct  = "${null_resource.base.id}"
      relayed = "${module.relay.value}"
    }
  }
files:
  relay/main.tf: |
    variable "value" {}

    output "value" {
      value = "${var.value}"
    }
expect: []
