title: An import block has an id or an identity
config: |
  resource "terraform_data" "node" {}

  import {
    to = terraform_data.node
  }
expect:
  - code: invalid-import
    near: import {
fixed:
  main.tf: |
    resource "terraform_data" "node" {}

    import {
      to = terraform_data.node
      id = "node-1"
    }
