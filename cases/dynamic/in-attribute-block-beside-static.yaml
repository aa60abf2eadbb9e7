title: Static and dynamic blocks inside an attribute written as a block become one list
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks, bug]
reported:
  engine: terraform 0.12.5
  providers: {azurerm: 1.32.0}
  error: Unknown variable
config: |
  locals {
    allowed = ["192.0.2.0/24"]
  }

  resource "azurerm_container_registry" "images" {
    name                = "exampleimages"
    resource_group_name = "example"
    location            = "westeurope"
    sku                 = "Premium"

    network_rule_set {
      default_action = "Deny"

      dynamic "ip_rule" {
        for_each = local.allowed
        content {
          action   = "Allow"
          ip_range = ip_rule.value
        }
      }

      ip_rule {
        action   = "Allow"
        ip_range = "203.0.113.0/24"
      }
    }
  }
expect:
  - code: dynamic-in-attribute
    near: for_each = local.allowed
fixed:
  main.tf: |
    locals {
      allowed = ["192.0.2.0/24"]
    }

    resource "azurerm_container_registry" "images" {
      name                = "exampleimages"
      resource_group_name = "example"
      location            = "westeurope"
      sku                 = "Premium"

      network_rule_set {
        default_action = "Deny"

        ip_rule = concat(
          [for range in local.allowed : { action = "Allow", ip_range = range }],
          [{ action = "Allow", ip_range = "203.0.113.0/24" }],
        )
      }
    }
