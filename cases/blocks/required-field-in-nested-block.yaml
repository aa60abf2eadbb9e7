title: A nested block must set its own required arguments
tags: [core, list-of-maps-for-block]
reported:
  engine: terraform 0.11.10
  providers: {aws: 1.51.0}
  error: required field is not set
config: |
  resource "aws_ecs_service" "api" {
    name            = "api"
    task_definition = "api:1"

    load_balancer {
      elb_name       = "public"
      container_name = "api"
    }
  }
expect:
  - code: missing-required-argument
    near: load_balancer {
    message: container_port
fixed:
  main.tf: |
    resource "aws_ecs_service" "api" {
      name            = "api"
      task_definition = "api:1"

      load_balancer {
        elb_name       = "public"
        container_name = "api"
        container_port = 80
      }
    }
