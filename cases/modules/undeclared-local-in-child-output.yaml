title: An output of a child module is checked even if nothing reads it
source: https://github.com/hashicorp/terraform/issues/19703
reported:
  engine: terraform 0.11.10
config: |
  module "app" {
    source = "./app"
  }
files:
  app/main.tf: |
    locals {
      redirect_uris = "https://example.com/login"
    }

    output "redirect" {
      value = "${local.redirect_uri}"
    }
expect:
  - summary: Reference to undeclared local value
    file: app/main.tf
    near: local.redirect_uri
fixed:
  app/main.tf: |
    locals {
      redirect_uris = "https://example.com/login"
    }

    output "redirect" {
      value = local.redirect_uris
    }
