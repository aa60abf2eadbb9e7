title: A resource's name cannot start with a digit, as it could in 0.11
source: https://github.com/hashicorp/terraform/issues/24008
reported:
  engine: terraform 0.12.20
  error: Invalid resource name
config: |
  resource "null_resource" "3rd_party" {}
expect:
  - summary: Invalid resource name
    near: '"3rd_party"'
fixed:
  main.tf: |
    resource "null_resource" "third_party" {}
