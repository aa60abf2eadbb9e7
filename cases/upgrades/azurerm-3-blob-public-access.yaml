title: azurerm 3 renamed a storage account's `allow_blob_public_access`
source: https://github.com/adamrushuk/devops-lab/issues/221
reported:
  error: Unsupported argument
  status: reproduces
config: |
  resource "azurerm_storage_account" "assets" {
    name                     = "exampleassets"
    resource_group_name      = "example"
    location                 = "westeurope"
    account_tier             = "Standard"
    account_replication_type = "LRS"

    allow_blob_public_access = false
  }
expect:
  - summary: Unsupported argument
    near: allow_blob_public_access
fixed:
  main.tf: |
    resource "azurerm_storage_account" "assets" {
      name                     = "exampleassets"
      resource_group_name      = "example"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "LRS"

      allow_nested_items_to_be_public = false
    }
