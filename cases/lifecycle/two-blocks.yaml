title: A resource has one lifecycle block
config: |
  resource "terraform_data" "node" {
    lifecycle {
      prevent_destroy = true
    }
    lifecycle {
      ignore_changes = [input]
    }
  }
expect:
  - code: duplicate-meta-block
    summary: Duplicate lifecycle block
    near: lifecycle
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      lifecycle {
        prevent_destroy = true
        ignore_changes  = [input]
      }
    }
