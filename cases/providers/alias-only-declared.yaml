title: A module with `configuration_aliases` cannot be validated on its own
source: https://github.com/hashicorp/terraform/issues/28490
tags: [bug]
reported:
  engine: terraform 0.15.0
  providers: {aws: 3.37.0}
  error: Provider configuration not present
config: |
  terraform {
    required_providers {
      random = {
        source                = "hashicorp/random"
        configuration_aliases = [random.replica]
      }
    }
  }

  resource "random_pet" "name" {
    provider = random.replica
  }
expect:
  - summary: Provider configuration not present
fixed:
  providers.tf: |
    provider "random" {
      alias = "replica"
    }
