title: '`module.NAME` must name a module call, not a resource'
source: https://github.com/hashicorp/terraform/issues/19483
reported:
  engine: terraform 0.12.0-alpha2
config: |
  resource "random_pet" "name" {}

  output "pet" {
    value = module.name
  }
expect:
  - summary: Reference to undeclared module
    near: module.name
fixed:
  main.tf: |
    resource "random_pet" "name" {}

    output "pet" {
      value = random_pet.name
    }
