title: A child module's output may pass on a sensitive value without saying so
source: https://github.com/Azure/terraform-azurerm-aks/issues/94
reported:
  error: Output refers to sensitive values
config: |
  module "cluster" {
    source = "./cluster"
  }
files:
  cluster/main.tf: |
    resource "random_password" "admin" {
      length = 20
    }

    output "password" {
      value = random_password.admin.result
    }
expect: []
