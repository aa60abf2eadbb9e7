title: A module can hand a provider on by name only if it was passed that provider
source: https://github.com/hashicorp/terraform/issues/28565
reported:
  engine: terraform 0.15.1
  error: missing provider
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  module "outer" {
    source = "./outer"
  }
files:
  outer/main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }

    module "inner" {
      source    = "../inner"
      providers = { random.second = random }
    }
  inner/main.tf: |
    terraform {
      required_providers {
        random = {
          source                = "hashicorp/random"
          configuration_aliases = [random.second]
        }
      }
    }

    resource "random_pet" "name" {
      provider = random.second
    }
expect:
  - code: provider-not-configured
    file: outer/main.tf
    near: random.second = random
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }

    module "outer" {
      source    = "./outer"
      providers = { random = random }
    }
