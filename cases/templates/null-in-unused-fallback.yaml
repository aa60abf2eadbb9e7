title: A fallback is evaluated even when it is not needed, so it cannot interpolate null
source: https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/532
reported:
  error: Invalid template interpolation value
config: |
  locals {
    name      = null
    role_name = "monitoring"
    role      = coalesce(local.role_name, "${local.name}-monitor")
  }
expect:
  - code: invalid-interpolation
    near: coalesce
fixed:
  main.tf: |
    locals {
      name      = null
      role_name = "monitoring"
      role      = local.role_name != null ? local.role_name : "${local.name}-monitor"
    }
