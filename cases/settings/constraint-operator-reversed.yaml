title: A version constraint is written `>=`, not `=>`
source: https://github.com/trussworks/terraform-aws-mfa/pull/53
reported:
  error: Invalid version constraint
  status: reproduces
config: |
  terraform {
    required_version = "=> 0.12"
  }
expect:
  - summary: Invalid version constraint
    near: required_version
fixed:
  main.tf: |
    terraform {
      required_version = ">= 0.12"
    }
