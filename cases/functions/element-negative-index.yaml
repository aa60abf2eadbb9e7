title: '`element` counts back from the end of a list for a negative index'
source: https://github.com/hashicorp/terraform/issues/25775
reported:
  engine: terraform 0.12.29
  error: Error in function call
config: |
  output "last" {
    value = element(split("-", "net-dev-002"), -1)
  }
expect: []
