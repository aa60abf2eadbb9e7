title: An entry of required_providers does not configure the provider
config: |
  terraform {
    required_providers {
      random = {
        source  = "hashicorp/random"
        verison = "~> 3.0"
      }
    }
  }
expect:
  - code: invalid-provider-requirement
    near: verison
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = {
          source  = "hashicorp/random"
          version = "~> 3.0"
        }
      }
    }
