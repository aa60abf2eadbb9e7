# Terraform adds a false "Unknown variable" for `var`, and then misses the block.
title: A nested dynamic block must call the outer iterator by its block's name
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
reported:
  engine: terraform 0.12.17
  providers: {aws: 2.41.0}
  error: Reference to undeclared resource
config: |
  variable "actions" {
    type = list(object({ responses = list(string) }))
  }

  resource "aws_lb_listener" "http" {
    load_balancer_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/web/1"
    port              = 80

    dynamic "default_action" {
      for_each = var.actions
      content {
        type = "fixed-response"

        dynamic "fixed_response" {
          for_each = listener_action.value.responses
          content {
            content_type = fixed_response.value
          }
        }
      }
    }
  }
expect:
  - code: unknown-iterator
    near: listener_action.value.responses
fixed:
  main.tf: |
    variable "actions" {
      type = list(object({ responses = list(string) }))
    }

    resource "aws_lb_listener" "http" {
      load_balancer_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/web/1"
      port              = 80

      dynamic "default_action" {
        for_each = var.actions
        content {
          type = "fixed-response"

          dynamic "fixed_response" {
            for_each = default_action.value.responses
            content {
              content_type = fixed_response.value
            }
          }
        }
      }
    }
