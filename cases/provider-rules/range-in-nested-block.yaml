title: A database's short-term retention may be under a week, but not over 35 days
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13428
reported:
  engine: terraform 1.0.3
  providers: {azurerm: 2.77.0}
  error: expected short_term_retention_policy.0.retention_days to be in the range (7 - 35), got 5
  status: unconfirmed
config: |
  variable "server_id" {}

  resource "azurerm_mssql_database" "scratch" {
    name      = "scratch"
    server_id = var.server_id
    short_term_retention_policy {
      retention_days = 2
    }
  }

  resource "azurerm_mssql_database" "orders" {
    name      = "orders"
    server_id = var.server_id
    short_term_retention_policy {
      retention_days = 36
    }
  }
expect:
  - code: refused-value
    near: retention_days = 36
fixed:
  main.tf: |
    variable "server_id" {}

    resource "azurerm_mssql_database" "scratch" {
      name      = "scratch"
      server_id = var.server_id
      short_term_retention_policy {
        retention_days = 2
      }
    }

    resource "azurerm_mssql_database" "orders" {
      name      = "orders"
      server_id = var.server_id
      short_term_retention_policy {
        retention_days = 35
      }
    }
