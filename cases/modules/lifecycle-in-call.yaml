title: A module block has no lifecycle
source: https://github.com/hashicorp/terraform/issues/27360
files:
  main.tf: |
    module "app" {
      source = "./app"
      lifecycle {
        prevent_destroy = true
      }
    }
  app/main.tf: |
    resource "terraform_data" "app" {}
expect:
  - code: reserved-name
    summary: Reserved block type name in module block
    near: lifecycle
fixed:
  main.tf: |
    module "app" {
      source = "./app"
    }
  app/main.tf: |
    resource "terraform_data" "app" {
      lifecycle {
        prevent_destroy = true
      }
    }
