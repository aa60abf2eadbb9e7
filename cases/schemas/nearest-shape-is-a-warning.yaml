title: What another version of the provider might accept is a warning that names both versions
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random", version = "~> 2.0" }
    }
  }

  resource "random_pet" "name" {
    lenght = 2

    words {}
  }

  resource "random_integer" "port" {
    min = [1024]
  }

  resource "random_animal" "mascot" {}

  output "name" {
    value = random_pet.name.nickname
  }
expect:
  - code: nearest-schema
  - code: unsupported-argument
    severity: warning
    near: lenght
    message: This holds for hashicorp/random 3.9.0, and may not for the newest version that `~> 2.0` allows
  - code: unsupported-block-type
    severity: warning
    near: words
  - code: missing-required-argument
    severity: warning
    near: random_integer
  - code: wrong-argument-type
    severity: warning
    near: min
  - code: unknown-resource-type
    severity: warning
    near: random_animal
  - code: unsupported-attribute
    severity: warning
    near: nickname
