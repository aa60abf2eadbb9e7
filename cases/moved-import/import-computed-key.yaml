title: Without for_each, the keys of an import are literals
config: |
  locals {
    first = 0
  }

  resource "terraform_data" "node" {
    count = 1
  }

  import {
    to = terraform_data.node[local.first]
    id = "node-1"
  }
expect:
  - code: static-reference-required
    near: local.first
fixed:
  main.tf: |
    locals {
      first = 0
    }

    resource "terraform_data" "node" {
      count = 1
    }

    import {
      to = terraform_data.node[0]
      id = "node-1"
    }
