title: Where the constraints exclude every schema at hand, the nearest is used, and one line says so
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random", version = "~> 2.0" }
    }
  }

  resource "random_pet" "name" {}
expect:
  - code: nearest-schema
    severity: warning
    message: hashicorp/random 3.9.0 in place of the newest version that `~> 2.0` allows
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random", version = "~> 3.0" }
      }
    }

    resource "random_pet" "name" {}
