title: Each warning names the provider that it rests on, and an exact schema beside them still gives errors
config: |
  terraform {
    required_providers {
      null = { source = "hashicorp/null", version = "~> 2.0" }
      random = { source = "hashicorp/random", version = "~> 2.0" }
    }
  }

  resource "null_resource" "hook" {
    trigger  = "always"
    triggers = { name = random_pet.name.nickname }
  }

  resource "random_pet" "name" {}

  resource "terraform_data" "note" {
    inputs = null_resource.hook.id
  }
expect:
  - code: nearest-schema
  - code: nearest-schema
  - code: unsupported-argument
    severity: warning
    near: always
    message: hashicorp/null 3.3.0
  - code: unsupported-attribute
    severity: warning
    near: nickname
    message: hashicorp/random 3.9.0
  - code: unsupported-argument
    severity: error
    near: inputs
