title: A schema is only near where the constraints allow a later release that is known to exist
config: |
  terraform {
    required_providers {
      azurerm = { source = "hashicorp/azurerm", version = "~> 3.0" }
    }
  }

  resource "azurerm_resource_group" "main" {
    name       = "main"
    location   = "westeurope"
    managed_by = "platform"
  }
expect:
  - code: nearest-schema
  - code: unsupported-argument
    severity: warning
    near: managed_by
    message: hashicorp/azurerm 3.62.1
