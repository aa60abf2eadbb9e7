title: Passing a provider that the called module does not declare is a warning
files:
  main.tf: |
    provider "random" {
      alias = "spare"
    }

    module "app" {
      source    = "./app"
      providers = { random = random.spare }
    }
  app/main.tf: |
    resource "random_pet" "name" {}
expect:
  - code: undeclared-provider
    near: providers
fixed:
  app/main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }

    resource "random_pet" "name" {}
