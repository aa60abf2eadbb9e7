title: No call on the way to a module that configures a provider may have count
files:
  main.tf: |
    module "app" {
      source = "./app"
      count  = 2
    }
  app/main.tf: |
    module "keys" {
      source = "../keys"
    }
  keys/main.tf: |
    provider "tls" {
      proxy {
        from_env = true
      }
    }
expect:
  - code: module-with-own-provider
    near: count
fixed:
  main.tf: |
    provider "tls" {
      proxy {
        from_env = true
      }
    }

    module "app" {
      source = "./app"
      count  = 2
    }
  keys/main.tf: |
    terraform {
      required_providers {
        tls = { source = "hashicorp/tls" }
      }
    }
