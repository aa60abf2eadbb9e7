title: An object id from a variable must be a whole UUID, in a nested block as well
source: https://github.com/hashicorp/terraform/issues/18328
reported:
  engine: terraform 0.11.7
  error: '"access_policy.0.object_id" is an invalid UUUID'
  status: unconfirmed
stage: plan
config: |
  variable "readers" {
    default = ["2222222-2222-2222-2222-222222222222"]
  }

  locals {
    tenant = "11111111-1111-1111-1111-111111111111"
  }

  resource "azurerm_key_vault" "ops" {
    name                = "ops-vault"
    resource_group_name = "ops"
    location            = "westeurope"
    sku_name            = "standard"
    tenant_id           = local.tenant
    access_policy {
      tenant_id = local.tenant
      object_id = var.readers[0]
    }
  }
expect:
  - code: refused-value
    near: object_id
fixed:
  main.tf: |
    variable "readers" {
      default = ["22222222-2222-2222-2222-222222222222"]
    }

    locals {
      tenant = "11111111-1111-1111-1111-111111111111"
    }

    resource "azurerm_key_vault" "ops" {
      name                = "ops-vault"
      resource_group_name = "ops"
      location            = "westeurope"
      sku_name            = "standard"
      tenant_id           = local.tenant
      access_policy {
        tenant_id = local.tenant
        object_id = var.readers[0]
      }
    }
