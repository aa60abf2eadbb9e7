title: The default configuration of a provider can be overridden without being written
files:
  main.tf: |
    resource "random_pet" "name" {}
  override.tf: |
    provider "random" {}
expect: []
