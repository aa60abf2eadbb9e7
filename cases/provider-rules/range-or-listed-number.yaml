title: Beyond two years, a table's total retention is one of a few listed numbers
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/24860
reported:
  engine: terraform 1.7.1
  providers: {azurerm: 3.91.0}
  status: unconfirmed
config: |
  variable "workspace_id" {}

  resource "azurerm_log_analytics_workspace_table" "audit" {
    name                    = "AuditLogs"
    workspace_id            = var.workspace_id
    total_retention_in_days = 1460
  }

  resource "azurerm_log_analytics_workspace_table" "signins" {
    name                    = "SigninLogs"
    workspace_id            = var.workspace_id
    total_retention_in_days = 1000
  }
expect:
  - summary: expected total_retention_in_days to be in the range (4 - 730), got 1000
    near: = 1000
  - summary: expected total_retention_in_days to be one of [1095 1460 1826 2191 2556 2922 3288 3653 4018 4383], got 1000
    near: = 1000
fixed:
  main.tf: |
    variable "workspace_id" {}

    resource "azurerm_log_analytics_workspace_table" "audit" {
      name                    = "AuditLogs"
      workspace_id            = var.workspace_id
      total_retention_in_days = 1460
    }

    resource "azurerm_log_analytics_workspace_table" "signins" {
      name                    = "SigninLogs"
      workspace_id            = var.workspace_id
      total_retention_in_days = 1095
    }
known_gap: The provider reports each of the two alternatives that the value misses, and the validator only the first.
