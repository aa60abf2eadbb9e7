title: The default of `lookup` must have the type of the map's elements
source: https://github.com/terraform-aws-modules/terraform-aws-alb/issues/129
reported:
  engine: terraform 0.12.9
  error: Invalid function argument
config: |
  locals {
    group = tomap({ protocol = "HTTP" })
    check = lookup(local.group, "health_check", {})
  }
expect:
  - code: invalid-function-argument
    near: lookup(
fixed:
  main.tf: |
    locals {
      group = tomap({ protocol = "HTTP" })
      check = try(local.group.health_check, {})
    }
