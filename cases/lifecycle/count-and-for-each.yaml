title: A block has count or for_each, never both
source: https://github.com/hashicorp/terraform/issues/31565
config: |
  resource "terraform_data" "node" {
    count    = 1
    for_each = toset(["a", "b"])
  }
expect:
  - code: count-and-for-each
    near: for_each
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      for_each = toset(["a", "b"])
    }
