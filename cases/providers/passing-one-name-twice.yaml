title: Each name on the left of providers is given once
files:
  main.tf: |
    provider "random" {
      alias = "a"
    }

    provider "random" {
      alias = "b"
    }

    module "app" {
      source = "./app"
      providers = {
        random = random.a
        random = random.b
      }
    }
  app/main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
expect:
  - code: argument-set-twice
    summary: Duplicate provider address
    near: random.b
fixed:
  main.tf: |
    provider "random" {
      alias = "a"
    }

    provider "random" {
      alias = "b"
    }

    module "app" {
      source = "./app"
      providers = {
        random = random.a
      }
    }
