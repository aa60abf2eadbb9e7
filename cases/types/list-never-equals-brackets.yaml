title: An empty list is not equal to `[]`, which is a tuple
source: https://github.com/hashicorp/terraform/issues/29187
reported:
  engine: terraform 1.0.1
  status: unconfirmed
stage: plan
config: |
  variable "peers" {
    type    = list(string)
    default = []
  }

  output "by_brackets" {
    value = var.peers == []
  }

  output "by_length" {
    value = length(var.peers) == 0
  }
assert:
  - output.by_brackets == false
  - output.by_length == true
expect: []
