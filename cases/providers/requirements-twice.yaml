title: A module has one required_providers block over all its files
files:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
  versions.tf: |
    terraform {
      required_providers {
        tls = { source = "hashicorp/tls" }
      }
    }
expect:
  - code: duplicate-meta-block
    summary: Duplicate required providers configuration
    near: required_providers
