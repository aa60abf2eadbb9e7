title: A block whose label lacks a quote still counts as declared
config: |
  resource "terraform_data "web" {}

  output "id" {
    value = terraform_data.web.id
  }
expect:
  - code: unclosed-string
    summary: Invalid multi-line string
    near: resource
fixed:
  main.tf: |
    resource "terraform_data" "web" {}

    output "id" {
      value = terraform_data.web.id
    }
