title: A block has enabled or count, and not both
target: opentofu@1.11.5
config: |
  resource "terraform_data" "node" {
    count = 2
    lifecycle {
      enabled = true
    }
  }
expect:
  - summary: Invalid combination of "count" and "enabled"
