title: A dynamic block inside an ordinary nested block reads variables
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
config: |
  variable "response" {
    default = { content_type = "text/plain", status_code = "202" }
  }

  resource "aws_lb_listener" "http" {
    load_balancer_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/web/1"
    port              = 80

    default_action {
      type = "fixed-response"

      dynamic "fixed_response" {
        for_each = [var.response]
        content {
          content_type = fixed_response.value.content_type
          status_code  = lookup(fixed_response.value, "status_code", "200")
        }
      }
    }
  }
expect: []
