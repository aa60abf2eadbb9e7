title: A container app environment's name may start with a digit
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32054
config: |
  resource "azurerm_container_app_environment" "apps" {
    name                = "1st-apps"
    resource_group_name = "example"
    location            = "westeurope"
  }
expect: []
