title: A call can pass only a configuration that its module has
files:
  main.tf: |
    module "app" {
      source    = "./app"
      providers = { random = random.spare }
    }
  app/main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
expect:
  - code: provider-not-configured
fixed:
  main.tf: |
    provider "random" {
      alias = "spare"
    }

    module "app" {
      source    = "./app"
      providers = { random = random.spare }
    }
