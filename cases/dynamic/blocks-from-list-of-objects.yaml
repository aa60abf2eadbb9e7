title: A dynamic block turns a module's list of objects into blocks, known or not
tags: [core, list-of-maps-for-block]
config: |
  resource "aws_lb_target_group" "api" {
    port     = 80
    protocol = "HTTP"
    vpc_id   = "vpc-1"
  }

  module "service" {
    source    = "./service"
    balancers = [{ arn = aws_lb_target_group.api.arn, port = 80 }]
  }
files:
  service/main.tf: |
    variable "balancers" {
      type = list(object({ arn = string, port = number }))
    }

    resource "aws_ecs_service" "api" {
      name            = "api"
      task_definition = "api:1"

      dynamic "load_balancer" {
        for_each = var.balancers
        content {
          target_group_arn = load_balancer.value.arn
          container_name   = "api"
          container_port   = load_balancer.value.port
        }
      }
    }
expect: []
