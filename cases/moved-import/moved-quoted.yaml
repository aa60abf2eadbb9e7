title: The addresses of a moved block are not strings
config: |
  resource "terraform_data" "new" {}

  moved {
    from = "terraform_data.old"
    to   = terraform_data.new
  }
expect:
  - code: static-reference-required
    near: from
fixed:
  main.tf: |
    resource "terraform_data" "new" {}

    moved {
      from = terraform_data.old
      to   = terraform_data.new
    }
