title: A dynamic block inside an attribute written as a block works on a literal
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
config: |
  resource "azurerm_container_registry" "images" {
    name                = "exampleimages"
    resource_group_name = "example"
    location            = "westeurope"
    sku                 = "Premium"

    network_rule_set {
      default_action = "Deny"

      dynamic "ip_rule" {
        for_each = ["192.0.2.0/24", "198.51.100.0/24"]
        content {
          action   = "Allow"
          ip_range = ip_rule.value
        }
      }
    }
  }
expect: []
