title: A `provider "azurerm"` block needs its `features` block
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/12342
reported:
  engine: terraform 1.0.0
  providers: {azurerm: 2.46.0}
  error: Insufficient features blocks
config: |
  provider "azurerm" {
    subscription_id = "00000000-0000-0000-0000-000000000000"
  }

  resource "azurerm_resource_group" "main" {
    name     = "example"
    location = "westeurope"
  }
expect:
  - summary: Missing required argument
    near: provider "azurerm"
fixed:
  main.tf: |
    provider "azurerm" {
      subscription_id = "00000000-0000-0000-0000-000000000000"

      features {}
    }

    resource "azurerm_resource_group" "main" {
      name     = "example"
      location = "westeurope"
    }
