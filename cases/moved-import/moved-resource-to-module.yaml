title: A resource moves to a resource, and a module to a module
config: |
  moved {
    from = terraform_data.node
    to   = module.app
  }
expect:
  - code: invalid-address
    summary: Invalid "moved" addresses
    near: moved
fixed:
  main.tf: |
    moved {
      from = terraform_data.node
      to   = module.app.terraform_data.node
    }
