title: aws 3 replaced a listener rule's `field` and `values` with a block for each kind
source: https://github.com/gruntwork-io/terraform-aws-couchbase/issues/62
reported:
  engine: terraform 0.12.29
  providers: {aws: 3.0.0}
  error: Unsupported argument
config: |
  resource "aws_lb_listener_rule" "api" {
    listener_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/1/2"

    action {
      type             = "forward"
      target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api/1"
    }

    condition {
      field  = "path-pattern"
      values = ["/api/*"]
    }
  }
expect:
  - code: unsupported-argument
    near: field
  - code: unsupported-argument
    near: values
fixed:
  main.tf: |
    resource "aws_lb_listener_rule" "api" {
      listener_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/1/2"

      action {
        type             = "forward"
        target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/api/1"
      }

      condition {
        path_pattern {
          values = ["/api/*"]
        }
      }
    }
