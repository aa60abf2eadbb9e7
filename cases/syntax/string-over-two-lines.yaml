title: A quoted string cannot hold a line break
config: |
  resource "terraform_data" "web" {
    input = "set -e
    echo done"
  }
expect:
  - code: unclosed-string
    summary: Invalid multi-line string
    near: set -e
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = <<-EOT
        set -e
        echo done
      EOT
    }
