title: An address ends at the resource or its key
config: |
  resource "terraform_data" "new" {}

  moved {
    from = terraform_data.old.id
    to   = terraform_data.new
  }
expect:
  - code: invalid-address
    near: from
fixed:
  main.tf: |
    resource "terraform_data" "new" {}

    moved {
      from = terraform_data.old
      to   = terraform_data.new
    }
