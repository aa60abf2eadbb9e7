title: A misspelt value is refused, and the help names the nearest that is allowed
config: |
  resource "azurerm_storage_account" "logs" {
    name                     = "examplelogs"
    resource_group_name      = "example"
    location                 = "westeurope"
    account_tier             = "Standrad"
    account_replication_type = "LRS"
  }
expect:
  - code: refused-value
    summary: expected account_tier to be one of ["Premium" "Standard"], got Standrad
    near: account_tier
fixed:
  main.tf: |
    resource "azurerm_storage_account" "logs" {
      name                     = "examplelogs"
      resource_group_name      = "example"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "LRS"
    }
