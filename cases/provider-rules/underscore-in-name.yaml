title: A target group's name has only letters, digits and hyphens
source: https://github.com/hashicorp/terraform-provider-aws/issues/6153
reported:
  engine: terraform 0.11.8
  providers: {aws: 1.40.0}
  status: unconfirmed
config: |
  resource "aws_lb_target_group" "checkout" {
    name        = "checkout_blue"
    target_type = "lambda"
  }
expect:
  - code: refused-value
    near: checkout_blue
fixed:
  main.tf: |
    resource "aws_lb_target_group" "checkout" {
      name        = "checkout-blue"
      target_type = "lambda"
    }
