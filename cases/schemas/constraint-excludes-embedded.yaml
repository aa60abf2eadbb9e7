title: A schema is not used for a version that the constraints exclude
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random", version = "~> 2.0" }
    }
  }

  resource "random_pet" "name" {}
expect:
  - code: no-schema
    severity: warning
    message: meets `~> 2.0`
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random", version = "~> 3.0" }
      }
    }

    resource "random_pet" "name" {}
