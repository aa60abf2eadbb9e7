title: A module may gain `count` while a resource inside it does too
source: https://github.com/hashicorp/terraform/issues/30208
reported:
  engine: terraform 1.1.1
  error: Cyclic dependency in move statements
config: |
  module "site" {
    source = "./site"
    count  = 1
  }

  moved {
    from = module.site
    to   = module.site[0]
  }
files:
  site/main.tf: |
    resource "null_resource" "page" {
      count = 1
    }

    moved {
      from = null_resource.page
      to   = null_resource.page[0]
    }
expect: []
