title: An import ID cannot be empty
config: |
  import {
    to = terraform_data.node
    id = ""
  }

  resource "terraform_data" "node" {}
expect:
  - code: invalid-import-value
    near: id = ""
fixed:
  main.tf: |
    import {
      to = terraform_data.node
      id = "node-1"
    }

    resource "terraform_data" "node" {}
