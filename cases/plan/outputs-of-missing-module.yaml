title: The outputs of a module that is not installed can be given
stage: plan
config: |
  module "network" {
    source = "acme/network/aws"
  }

  resource "terraform_data" "route" {
    for_each = toset(module.network.zones)
  }
given:
  module.network: {zones: [a, b]}
assert:
  - keys(terraform_data.route) == ["a", "b"]
expect:
  - code: module-not-installed
