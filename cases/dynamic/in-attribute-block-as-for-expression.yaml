title: A `for` expression fills an attribute inside an attribute written as a block
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
config: |
  variable "extra" {
    type = list(string)
  }

  locals {
    allowed = concat(["192.0.2.0/24"], var.extra)
  }

  resource "azurerm_container_registry" "images" {
    name                = "exampleimages"
    resource_group_name = "example"
    location            = "westeurope"
    sku                 = "Premium"

    network_rule_set {
      default_action = "Deny"

      ip_rule = [for range in local.allowed : { action = "Allow", ip_range = range }]
    }
  }
expect: []
