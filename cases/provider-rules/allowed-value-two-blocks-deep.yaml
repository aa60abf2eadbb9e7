title: A web app's Java version is a bare number from a list, two blocks deep
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/20014
reported:
  providers: {azurerm: 3.39.0}
  status: reworded
config: |
  variable "plan_id" {}

  resource "azurerm_linux_web_app" "ledger" {
    name                = "ledger"
    resource_group_name = "web"
    location            = "westeurope"
    service_plan_id     = var.plan_id
    site_config {
      application_stack {
        java_version        = "java17"
        java_server         = "TOMCAT"
        java_server_version = "10.0"
      }
    }
  }
expect:
  - code: refused-value
    near: java17
fixed:
  main.tf: |
    variable "plan_id" {}

    resource "azurerm_linux_web_app" "ledger" {
      name                = "ledger"
      resource_group_name = "web"
      location            = "westeurope"
      service_plan_id     = var.plan_id
      site_config {
        application_stack {
          java_version        = "17"
          java_server         = "TOMCAT"
          java_server_version = "10.0"
        }
      }
    }
