title: An empty string is no Azure resource id; an optional id is left out with null
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/7068
reported:
  error: 'Can not parse "availability_set_id" as a resource id: [ERROR] Unable to parse Availability Set ID "": Cannot parse Azure ID: parse "": empty url'
  status: unconfirmed
config: |
  variable "nic_id" {}
  variable "image_id" {}
  variable "password" {}

  resource "azurerm_windows_virtual_machine" "desk" {
    name                  = "desk"
    resource_group_name   = "office"
    location              = "westeurope"
    size                  = "Standard_B2s"
    admin_username        = "operator"
    admin_password        = var.password
    network_interface_ids = [var.nic_id]
    source_image_id       = var.image_id
    availability_set_id   = ""
    os_disk {
      caching              = "None"
      storage_account_type = "Standard_LRS"
    }
  }
expect:
  - code: refused-value
    near: availability_set_id
fixed:
  main.tf: |
    variable "nic_id" {}
    variable "image_id" {}
    variable "password" {}

    resource "azurerm_windows_virtual_machine" "desk" {
      name                  = "desk"
      resource_group_name   = "office"
      location              = "westeurope"
      size                  = "Standard_B2s"
      admin_username        = "operator"
      admin_password        = var.password
      network_interface_ids = [var.nic_id]
      source_image_id       = var.image_id
      availability_set_id   = null
      os_disk {
        caching              = "None"
        storage_account_type = "Standard_LRS"
      }
    }
