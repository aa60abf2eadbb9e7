title: A random string is at least as long as its minimums together
source: https://github.com/hashicorp/terraform-provider-random/issues/181
reported:
  engine: terraform 1.0.6
  providers: {random: 3.1.0}
  status: unconfirmed
config: |
  resource "random_string" "code" {
    length      = 6
    min_lower   = 4
    min_special = 3
  }
expect:
  - summary: Invalid Attribute Value
    near: length
fixed:
  main.tf: |
    resource "random_string" "code" {
      length      = 7
      min_lower   = 4
      min_special = 3
    }
known_gap: A rule that depends on the value of another argument is not learnt.
