title: The lock file's version decides, though the constraints allow the embedded one
config: |
  resource "random_pet" "name" {}
files:
  .terraform.lock.hcl: |
    provider "registry.terraform.io/hashicorp/random" {
      version = "3.1.0"
    }
expect:
  - code: no-schema
    severity: warning
    message: the lock file's version 3.1.0
