title: '`element` takes a negative index on a literal list too'
source: https://github.com/hashicorp/terraform/issues/36369
config: |
  output "last" {
    value = element(["a", "b", "c"], -1)
  }
expect: []
