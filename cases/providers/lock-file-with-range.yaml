title: A lock file selects one exact version
files:
  main.tf: |
    resource "random_pet" "name" {}
  .terraform.lock.hcl: |
    provider "registry.terraform.io/hashicorp/random" {
      version = "~> 3.9"
    }
expect:
  - code: invalid-lock-file
