title: Conflicting moves, and removing what is still declared, pass validation
config: |
  resource "terraform_data" "node" {}

  moved {
    from = terraform_data.node
    to   = terraform_data.a
  }

  moved {
    from = terraform_data.node
    to   = terraform_data.b
  }

  removed {
    from = terraform_data.node
  }
expect: []
