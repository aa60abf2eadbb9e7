title: '`formatlist` goes through one level of list, and cannot print a list inside it'
source: https://github.com/hashicorp/terraform/issues/22764
reported:
  engine: terraform 0.12.8
  error: Error in function call
  status: reproduces
config: |
  output "users" {
    value = formatlist("user:%s", [["ada", "bob"]])
  }
expect:
  - summary: Error in function call
    near: formatlist
fixed:
  main.tf: |
    output "users" {
      value = formatlist("user:%s", ["ada", "bob"])
    }
