title: Objects with different attributes, of different types, are no common result
source: https://github.com/hashicorp/terraform/issues/30562
reported:
  engine: terraform 1.1.6
  error: Inconsistent conditional result types
config: |
  output "settings" {
    value = true ? { limits = { cpu = 2 } } : { cpu = 1 }
  }
expect:
  - code: inconsistent-conditional
    near: value =
fixed:
  main.tf: |
    output "settings" {
      value = true ? { limits = { cpu = 2 } } : { limits = { cpu = 1 } }
    }
