title: A module's `source` may be built from a constant local
source: https://github.com/gruntwork-io/terragrunt/issues/4986
reported:
  error: Variables not allowed
config: |
  locals {
    release = "v2"
  }

  module "identity" {
    source = "./identity-${local.release}"
  }
files:
  identity-v2/main.tf: |
    output "name" {
      value = "identity"
    }
expect: []
