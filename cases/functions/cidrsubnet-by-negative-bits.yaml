title: '`cidrsubnet` with negative bits shortens the prefix and leaves the address as it was'
source: https://github.com/hashicorp/terraform/issues/17724
reported:
  engine: terraform 0.11.5
  status: unconfirmed
stage: plan
config: |
  output "wider" {
    value = cidrsubnet("172.20.4.0/22", -6, 0)
  }
assert:
  - output.wider == "172.20.4.0/16"
expect: []
