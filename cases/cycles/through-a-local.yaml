title: A resource cannot use a local that is made from that resource
config: |
  locals {
    label = "node-${terraform_data.node.id}"
  }

  resource "terraform_data" "node" {
    input = local.label
  }
expect:
  - code: cycle
    near: terraform_data.node.id
fixed:
  main.tf: |
    locals {
      label = "node-1"
    }

    resource "terraform_data" "node" {
      input = local.label
    }
