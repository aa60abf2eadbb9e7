title: An unknown in a nested block keeps the older SDK from checking the rest of it
config: |
  variable "subnet" {}

  resource "azurerm_network_interface" "web" {
    name                = "web"
    resource_group_name = "example"
    location            = "westeurope"

    ip_configuration {
      name                          = "internal"
      subnet_id                     = var.subnet
      private_ip_address_allocation = "Automatic"
    }
  }
expect:
  - code: refused-value
    severity: warning
    near: Automatic
