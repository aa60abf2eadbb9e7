title: An argument that is `false` still needs its companion
source: https://github.com/claranet/terraform-azurerm-app-service/issues/19
config: |
  variable "plan_id" {}

  resource "azurerm_windows_web_app" "portal" {
    name                = "portal"
    resource_group_name = "web"
    location            = "westeurope"
    service_plan_id     = var.plan_id
    site_config {
      application_stack {
        dotnet_version               = "v8.0"
        java_embedded_server_enabled = false
      }
    }
  }
expect:
  - code: missing-companion
    near: java_embedded_server_enabled
fixed:
  main.tf: |
    variable "plan_id" {}

    resource "azurerm_windows_web_app" "portal" {
      name                = "portal"
      resource_group_name = "web"
      location            = "westeurope"
      service_plan_id     = var.plan_id
      site_config {
        application_stack {
          dotnet_version               = "v8.0"
          java_embedded_server_enabled = null
        }
      }
    }
