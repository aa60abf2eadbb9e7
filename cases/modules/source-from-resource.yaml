title: A source cannot refer to a resource
config: |
  resource "terraform_data" "choice" {}

  module "app" {
    source = terraform_data.choice.output
  }
expect:
  - code: not-known-at-init
    summary: Invalid module source
    near: source
