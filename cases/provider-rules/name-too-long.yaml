title: A storage account's name has at most 24 characters
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/17528
reported:
  engine: terraform 1.23
  providers: {azurerm: 3.9.0}
  status: reworded
config: |
  resource "azurerm_storage_account" "invoices" {
    name                     = "invoicearchivewesteurope01"
    resource_group_name      = "billing"
    location                 = "westeurope"
    account_tier             = "Standard"
    account_replication_type = "ZRS"
  }
expect:
  - code: refused-value
    near: invoicearchive
fixed:
  main.tf: |
    resource "azurerm_storage_account" "invoices" {
      name                     = "invoicearchivewesteurope"
      resource_group_name      = "billing"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "ZRS"
    }
