title: A dynamic block inside an attribute written as a block cannot read a variable
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks, bug]
reported:
  error: Unknown variable
config: |
  variable "allowed" {
    type = list(string)
  }

  resource "azurerm_container_registry" "images" {
    name                = "exampleimages"
    resource_group_name = "example"
    location            = "westeurope"
    sku                 = "Premium"

    network_rule_set {
      default_action = "Deny"

      dynamic "ip_rule" {
        for_each = var.allowed
        content {
          action   = "Allow"
          ip_range = ip_rule.value
        }
      }
    }
  }
expect:
  - code: dynamic-in-attribute
    near: for_each = var.allowed
fixed:
  main.tf: |
    variable "allowed" {
      type = list(string)
    }

    resource "azurerm_container_registry" "images" {
      name                = "exampleimages"
      resource_group_name = "example"
      location            = "westeurope"
      sku                 = "Premium"

      network_rule_set {
        default_action = "Deny"

        ip_rule = [for range in var.allowed : { action = "Allow", ip_range = range }]
      }
    }
