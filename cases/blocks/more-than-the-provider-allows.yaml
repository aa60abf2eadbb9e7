title: A block may not be repeated past the limit in its provider's schema
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22492
reported:
  engine: terraform 1.5.1
  providers: {azurerm: 3.64.0}
config: |
  resource "azurerm_windows_web_app" "shop" {
    name                = "example-shop"
    resource_group_name = "example"
    location            = "westeurope"
    service_plan_id     = var.plan

    site_config {
      auto_heal_setting {
        action {
          action_type = "Recycle"
        }

        trigger {
          dynamic "slow_request" {
            for_each = [5, 50]
            content {
              count      = slow_request.value
              interval   = "00:05:00"
              time_taken = "00:00:30"
            }
          }
        }
      }
    }
  }

  variable "plan" {}
expect:
  - code: too-many-blocks
fixed:
  main.tf: |
    resource "azurerm_windows_web_app" "shop" {
      name                = "example-shop"
      resource_group_name = "example"
      location            = "westeurope"
      service_plan_id     = var.plan

      site_config {
        auto_heal_setting {
          action {
            action_type = "Recycle"
          }

          trigger {
            dynamic "slow_request" {
              for_each = [5]
              content {
                count      = slow_request.value
                interval   = "00:05:00"
                time_taken = "00:00:30"
              }
            }
          }
        }
      }
    }

    variable "plan" {}
