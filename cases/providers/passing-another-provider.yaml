title: Both sides of an entry in providers must be the same provider
files:
  main.tf: |
    provider "tls" {
      alias = "spare"
    }

    module "app" {
      source    = "./app"
      providers = { random = tls.spare }
    }
  app/main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
expect:
  - code: provider-type-mismatch
    near: providers
fixed:
  main.tf: |
    provider "random" {
      alias = "spare"
    }

    module "app" {
      source    = "./app"
      providers = { random = random.spare }
    }
