title: An import into a module needs the resource to be declared there
files:
  main.tf: |
    module "app" {
      source = "./app"
    }

    import {
      to = module.app.terraform_data.nodes
      id = "node-1"
    }
  app/main.tf: |
    resource "terraform_data" "node" {}
expect:
  - code: import-target-missing
    near: nodes
fixed:
  main.tf: |
    module "app" {
      source = "./app"
    }

    import {
      to = module.app.terraform_data.node
      id = "node-1"
    }
