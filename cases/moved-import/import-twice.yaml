title: One address is imported to once
config: |
  resource "terraform_data" "node" {
    count = 2
  }

  import {
    to = terraform_data.node[0]
    id = "a"
  }

  import {
    id = "b"
    to = terraform_data.node[0]
  }
expect:
  - code: duplicate-declaration
    near: node[0]
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      count = 2
    }

    import {
      to = terraform_data.node[0]
      id = "a"
    }

    import {
      id = "b"
      to = terraform_data.node[1]
    }
