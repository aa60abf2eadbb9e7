title: A module that configures a provider cannot be given another configuration
files:
  main.tf: |
    provider "tls" {
      alias = "spare"
    }

    module "app" {
      source    = "./app"
      providers = { tls = tls.spare }
    }
  app/main.tf: |
    provider "tls" {
      proxy {
        from_env = true
      }
    }
expect:
  - code: provider-already-configured
    near: providers
fixed:
  app/main.tf: |
    terraform {
      required_providers {
        tls = { source = "hashicorp/tls" }
      }
    }
