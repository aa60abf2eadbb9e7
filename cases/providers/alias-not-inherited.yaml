title: A called module does not inherit an alias
files:
  main.tf: |
    provider "random" {
      alias = "backup"
    }

    module "app" {
      source = "./app"
    }
  app/main.tf: |
    resource "random_pet" "name" {
      provider = random.backup
    }
expect:
  - code: provider-not-configured
fixed:
  main.tf: |
    provider "random" {
      alias = "backup"
    }

    module "app" {
      source    = "./app"
      providers = { random.backup = random.backup }
    }
  app/main.tf: |
    terraform {
      required_providers {
        random = { configuration_aliases = [random.backup] }
      }
    }

    resource "random_pet" "name" {
      provider = random.backup
    }
