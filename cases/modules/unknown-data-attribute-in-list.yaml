title: A list that holds a data source's attribute is still a list
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
reported:
  error: should be a list
config: |
  data "aws_instance" "existing" {
    instance_id = "i-1"
  }

  module "balancer" {
    source    = "./balancer"
    instances = ["${data.aws_instance.existing.id}"]
  }
files:
  balancer/main.tf: |
    variable "instances" {
      default = []
    }

    resource "aws_elb" "front" {
      availability_zones = ["eu-west-1a"]
      instances          = "${var.instances}"

      listener {
        instance_port     = 8080
        instance_protocol = "http"
        lb_port           = 80
        lb_protocol       = "http"
      }
    }
expect: []
