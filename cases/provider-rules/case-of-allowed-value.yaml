title: A value from a fixed set must match in case
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/4700
config: |
  resource "azurerm_maps_account" "maps" {
    name                = "example"
    resource_group_name = "example"
    location            = "westeurope"
    sku_name            = "g2"
  }
expect:
  - summary: expected sku_name to be one of ["S0" "S1" "G2"], got g2
    near: sku_name
fixed:
  main.tf: |
    resource "azurerm_maps_account" "maps" {
      name                = "example"
      resource_group_name = "example"
      location            = "westeurope"
      sku_name            = "G2"
    }
