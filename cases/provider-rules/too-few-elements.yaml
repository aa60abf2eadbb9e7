title: A list that the schema lets be empty may still need an element
config: |
  resource "azurerm_virtual_network" "main" {
    name                = "main"
    resource_group_name = "example"
    location            = "westeurope"
    address_space       = []
  }
expect:
  - code: refused-number-of-elements
    summary: Not enough list items
    near: address_space
