title: A dynamic block inside an attribute written as a block cannot read `each`
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks, bug]
config: |
  resource "azurerm_container_registry" "images" {
    for_each = { exampleimages = ["192.0.2.0/24"] }

    name                = each.key
    resource_group_name = "example"
    location            = "westeurope"
    sku                 = "Premium"

    network_rule_set {
      default_action = "Deny"

      dynamic "ip_rule" {
        for_each = each.value
        content {
          action   = "Allow"
          ip_range = ip_rule.value
        }
      }
    }
  }
expect:
  - code: dynamic-in-attribute
    near: for_each = each.value
fixed:
  main.tf: |
    resource "azurerm_container_registry" "images" {
      for_each = { exampleimages = ["192.0.2.0/24"] }

      name                = each.key
      resource_group_name = "example"
      location            = "westeurope"
      sku                 = "Premium"

      network_rule_set {
        default_action = "Deny"

        ip_rule = [for range in each.value : { action = "Allow", ip_range = range }]
      }
    }
