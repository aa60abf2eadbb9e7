title: Quotes in ignore_changes are a warning
config: |
  resource "terraform_data" "node" {
    lifecycle {
      ignore_changes = ["input"]
    }
  }
expect:
  - code: quoted-reference
    near: ignore_changes
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      lifecycle {
        ignore_changes = [input]
      }
    }
