title: The root module's backend must exist
config: |
  terraform {
    backend "azurem" {}
  }
expect:
  - code: invalid-backend
    near: azurem
fixed:
  main.tf: |
    terraform {
      backend "azurerm" {}
    }
