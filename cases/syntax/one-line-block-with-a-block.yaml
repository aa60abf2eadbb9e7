title: A block on one line cannot hold another block
config: |
  resource "terraform_data" "web" { lifecycle { prevent_destroy = true } }
expect:
  - code: missing-newline
    summary: Argument definition required
    near: lifecycle
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      lifecycle { prevent_destroy = true }
    }
