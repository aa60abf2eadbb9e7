title: azurerm 4 turned a subnet's endpoint policy switch into a string
source: https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/1157
reported:
  providers: {azurerm: 4.0.0}
  error: Unsupported argument
config: |
  resource "azurerm_subnet" "private" {
    name                 = "private"
    resource_group_name  = "example"
    virtual_network_name = "hub"
    address_prefixes     = ["10.0.1.0/24"]

    private_endpoint_network_policies_enabled = true
  }
expect:
  - code: unsupported-argument
    near: policies_enabled
fixed:
  main.tf: |
    resource "azurerm_subnet" "private" {
      name                 = "private"
      resource_group_name  = "example"
      virtual_network_name = "hub"
      address_prefixes     = ["10.0.1.0/24"]

      private_endpoint_network_policies = "Enabled"
    }
