title: A resource type must be one of the provider's
config: |
  resource "random_pets" "name" {}
expect:
  - code: unknown-resource-type
    near: random_pets
fixed:
  main.tf: |
    resource "random_pet" "name" {}
