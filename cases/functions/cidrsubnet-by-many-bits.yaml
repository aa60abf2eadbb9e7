title: '`cidrsubnet` can lengthen an IPv6 prefix by more than 64 bits'
source: https://github.com/hashicorp/terraform/issues/25360
reported:
  engine: terraform 0.12.3
  error: Error in function call
  status: not-reproduced
stage: plan
config: |
  output "link" {
    value = cidrsubnet("2001:db8::/48", 78, 5)
  }
assert:
  - output.link == "2001:db8::14/126"
expect: []
