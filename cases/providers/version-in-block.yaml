title: A version in a provider block is deprecated
config: |
  provider "random" {
    version = "~> 3.0"
  }
expect:
  - code: version-in-provider-block
    near: version
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { version = "~> 3.0" }
      }
    }
