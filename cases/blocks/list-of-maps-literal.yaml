title: A list of maps cannot be assigned to a repeatable block
tags: [core, list-of-maps-for-block]
config: |
  resource "aws_ecs_service" "api" {
    name            = "api"
    task_definition = "api:1"

    load_balancer = [
      { elb_name = "public", container_name = "api", container_port = 80 },
      { elb_name = "internal", container_name = "api", container_port = 81 },
    ]
  }
expect:
  - code: block-written-as-argument
    near: load_balancer = [
fixed:
  main.tf: |
    resource "aws_ecs_service" "api" {
      name            = "api"
      task_definition = "api:1"

      dynamic "load_balancer" {
        for_each = [
          { elb_name = "public", container_name = "api", container_port = 80 },
          { elb_name = "internal", container_name = "api", container_port = 81 },
        ]
        content {
          elb_name       = load_balancer.value.elb_name
          container_name = load_balancer.value.container_name
          container_port = load_balancer.value.container_port
        }
      }
    }
