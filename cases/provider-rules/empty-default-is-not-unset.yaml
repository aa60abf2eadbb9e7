title: '`try` passes an empty string on, and an argument that must not be empty refuses it at plan'
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/21558
reported:
  engine: terraform 1.4.5
  providers: {azurerm: 3.53.0}
  error: expected "zone" to not be an empty string, got
  status: unconfirmed
stage: plan
config: |
  variable "zone" {
    default = ""
  }

  resource "azurerm_managed_disk" "logs" {
    name                 = "logs"
    resource_group_name  = "storage"
    location             = "northeurope"
    storage_account_type = "Standard_LRS"
    create_option        = "Empty"
    disk_size_gb         = 32
    zone                 = try(var.zone, null)
  }
expect:
  - code: refused-value
    near: try(var.zone
fixed:
  main.tf: |
    variable "zone" {
      default = ""
    }

    resource "azurerm_managed_disk" "logs" {
      name                 = "logs"
      resource_group_name  = "storage"
      location             = "northeurope"
      storage_account_type = "Standard_LRS"
      create_option        = "Empty"
      disk_size_gb         = 32
      zone                 = var.zone == "" ? null : var.zone
    }
