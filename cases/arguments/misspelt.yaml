title: An argument must be in the resource's schema
config: |
  resource "random_pet" "name" {
    seperator = "_"
  }
expect:
  - code: unsupported-argument
    near: seperator
fixed:
  main.tf: |
    resource "random_pet" "name" {
      separator = "_"
    }
