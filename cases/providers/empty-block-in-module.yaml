title: An empty provider block in a called module is a warning, and does not forbid count
files:
  main.tf: |
    module "app" {
      source = "./app"
      count  = 2
    }
  app/main.tf: |
    provider "random" {}
expect:
  - code: empty-provider-block
    near: provider "random"
fixed:
  app/main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
