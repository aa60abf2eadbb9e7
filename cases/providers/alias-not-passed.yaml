title: A call must pass each of the module's configuration_aliases
files:
  main.tf: |
    provider "random" {
      alias = "spare"
    }

    module "app" {
      source = "./app"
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
expect:
  - code: provider-not-passed
    near: module "app"
fixed:
  main.tf: |
    provider "random" {
      alias = "spare"
    }

    module "app" {
      source    = "./app"
      providers = { random.backup = random.spare }
    }
