title: The lock file's version decides, though the constraints allow the embedded one
config: |
  resource "random_pet" "name" {}
files:
  .terraform.lock.hcl: |
    provider "registry.terraform.io/hashicorp/random" {
      version = "3.1.0"
    }
expect:
  - code: nearest-schema
    severity: warning
    message: hashicorp/random 3.9.0 in place of the locked version 3.1.0
