title: A block ends its line, and the next one is still read
config: |
  variable "a" {} variable "b" {}

  output "b" {
    value = var.b
  }
expect:
  - code: missing-newline
    summary: Missing newline after block definition
    near: variable "a"
fixed:
  main.tf: |
    variable "a" {}
    variable "b" {}

    output "b" {
      value = var.b
    }
