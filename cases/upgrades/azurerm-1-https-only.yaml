title: An argument from a later azurerm is unknown to an earlier one
source: https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/141
reported:
  error: Unsupported argument
schema:
  providers: {azurerm: 1.35.0}
config: |
  resource "azurerm_storage_account" "files" {
    name                     = "examplefiles"
    resource_group_name      = "example"
    location                 = "westeurope"
    account_tier             = "Standard"
    account_replication_type = "LRS"

    https_traffic_only_enabled = true
  }
expect:
  - code: unsupported-argument
    near: https_traffic_only_enabled
fixed:
  main.tf: |
    resource "azurerm_storage_account" "files" {
      name                     = "examplefiles"
      resource_group_name      = "example"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "LRS"

      enable_https_traffic_only = true
    }
