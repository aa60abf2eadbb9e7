title: '`nonsensitive` accepts a value that is not sensitive'
source: https://github.com/hashicorp/terraform/issues/31693
reported:
  error: Invalid function argument
config: |
  output "region" {
    value = nonsensitive("eu-west-1")
  }
expect: []
