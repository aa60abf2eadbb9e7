title: '`split` of a string that is not known yet is a list'
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
reported:
  engine: terraform 0.10.2
  error: 'instances: should be a list'
config: |
  module "blue" {
    source = "./server"
  }

  module "green" {
    source = "./server"
  }

  module "balancer" {
    source    = "./balancer"
    instances = "${module.blue.id}:${module.green.id}"
  }
files:
  server/main.tf: |
    resource "aws_instance" "this" {
      ami           = "ami-1"
      instance_type = "t3.nano"
    }

    output "id" {
      value = "${aws_instance.this.id}"
    }
  balancer/main.tf: |
    variable "instances" {}

    resource "aws_elb" "front" {
      availability_zones = ["eu-west-1a"]
      instances          = "${split(":", var.instances)}"

      listener {
        instance_port     = 8080
        instance_protocol = "http"
        lb_port           = 80
        lb_protocol       = "http"
      }
    }
expect: []
