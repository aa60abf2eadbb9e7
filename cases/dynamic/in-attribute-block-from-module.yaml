title: A dynamic block inside an attribute written as a block cannot read a module's output
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks, bug]
reported:
  engine: terraform 0.12.6
  providers: {azurerm: 1.32.0}
  error: Unknown variable
config: |
  module "office" {
    source = "./office"
  }

  resource "azurerm_container_registry" "images" {
    name                = "exampleimages"
    resource_group_name = "example"
    location            = "westeurope"
    sku                 = "Premium"

    network_rule_set {
      default_action = "Deny"

      dynamic "ip_rule" {
        for_each = module.office.ranges
        content {
          action   = "Allow"
          ip_range = ip_rule.value
        }
      }
    }
  }
files:
  office/main.tf: |
    output "ranges" {
      value = ["192.0.2.0/24"]
    }
expect:
  - code: dynamic-in-attribute
    near: for_each = module.office.ranges
fixed:
  main.tf: |
    module "office" {
      source = "./office"
    }

    resource "azurerm_container_registry" "images" {
      name                = "exampleimages"
      resource_group_name = "example"
      location            = "westeurope"
      sku                 = "Premium"

      network_rule_set {
        default_action = "Deny"

        ip_rule = [for range in module.office.ranges : { action = "Allow", ip_range = range }]
      }
    }
