title: A timestamp has a `T` between its date and its time, not a space
source: https://github.com/hashicorp/terraform-provider-aws/issues/8356
reported:
  engine: terraform 0.11.13
  error: '"valid_until": invalid RFC3339 timestamp'
  status: reworded
config: |
  variable "role_arn" {}

  resource "aws_spot_fleet_request" "render" {
    iam_fleet_role  = var.role_arn
    target_capacity = 2
    valid_until     = "2031-06-30 18:00:00Z"
    launch_specification {
      ami           = "ami-1"
      instance_type = "c5.large"
    }
  }
expect:
  - code: refused-value
    near: valid_until
fixed:
  main.tf: |
    variable "role_arn" {}

    resource "aws_spot_fleet_request" "render" {
      iam_fleet_role  = var.role_arn
      target_capacity = 2
      valid_until     = "2031-06-30T18:00:00Z"
      launch_specification {
        ami           = "ami-1"
        instance_type = "c5.large"
      }
    }
