title: An argument may need another beside it, even while its own value is unknown
config: |
  variable "password" {}

  resource "azurerm_mssql_server" "main" {
    name                            = "example-sql"
    resource_group_name             = "example"
    location                        = "westeurope"
    version                         = "12.0"
    administrator_login             = "operator"
    administrator_login_password_wo = var.password
  }
expect:
  - code: missing-companion
    near: administrator_login_password_wo
