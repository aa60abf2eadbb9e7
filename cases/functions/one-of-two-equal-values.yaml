title: '`one` refuses a list of two elements, even equal ones'
source: https://github.com/terraform-aws-modules/terraform-aws-ssm-parameter/issues/15
reported:
  engine: terraform 1.11.0
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  variable "region" {
    default = ""
  }

  variable "legacy_region" {
    default = ""
  }

  output "region" {
    value = one(compact([var.region, var.legacy_region]))
  }
vars: {region: north, legacy_region: north}
assert:
  - output.region == "north"
expect:
  - summary: Invalid function argument
    near: one(
fixed:
  main.tf: |
    variable "region" {
      default = ""
    }

    variable "legacy_region" {
      default = ""
    }

    output "region" {
      value = coalesce(var.region, var.legacy_region)
    }
