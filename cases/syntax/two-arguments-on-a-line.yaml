title: Each argument has a line of its own
config: |
  resource "terraform_data" "web" {
    input = "a" triggers_replace = "b"
  }
expect:
  - code: missing-newline
    summary: Missing newline after argument
    near: input
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input            = "a"
      triggers_replace = "b"
    }
