title: A list of maps from a module's input cannot be assigned to a repeatable block
tags: [core, list-of-maps-for-block]
reported:
  engine: terraform 0.11.10
  providers: {aws: 1.51.0}
  error: 'load_balancer: should be a list'
config: |
  resource "aws_lb_target_group" "api" {
    port     = 80
    protocol = "HTTP"
    vpc_id   = "vpc-1"
  }

  module "service" {
    source = "./service"

    balancers = [{
      target_group_arn = "${aws_lb_target_group.api.arn}"
      container_name   = "api"
      container_port   = 80
    }]
  }
files:
  service/main.tf: |
    variable "balancers" {
      default = []
    }

    resource "aws_ecs_service" "api" {
      name            = "api"
      task_definition = "api:1"

      load_balancer = "${var.balancers}"
    }
expect:
  - code: block-written-as-argument
    file: service/main.tf
    near: load_balancer =
fixed:
  service/main.tf: |
    variable "balancers" {
      default = []
    }

    resource "aws_ecs_service" "api" {
      name            = "api"
      task_definition = "api:1"

      dynamic "load_balancer" {
        for_each = var.balancers
        content {
          target_group_arn = load_balancer.value.target_group_arn
          container_name   = load_balancer.value.container_name
          container_port   = load_balancer.value.container_port
        }
      }
    }
