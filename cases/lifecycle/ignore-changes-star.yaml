title: The wildcard of ignore_changes is the keyword all
config: |
  resource "terraform_data" "node" {
    lifecycle {
      ignore_changes = ["*"]
    }
  }
expect:
  - code: ignore-changes-wildcard
    near: ignore_changes
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      lifecycle {
        ignore_changes = all
      }
    }
