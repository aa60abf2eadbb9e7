title: The fixed segments of an Azure resource id must match in case
source: https://github.com/hashicorp/terraform/issues/33982
config: |
  variable "workspace_id" {}

  resource "azurerm_machine_learning_compute_instance" "lab" {
    name                          = "lab-one"
    machine_learning_workspace_id = var.workspace_id
    virtual_machine_size          = "STANDARD_DS2_V2"
    subnet_resource_id            = "/subscriptions/0/resourceGroups/lab/providers/Microsoft.Network/VirtualNetworks/hub/subnets/lab"
  }
expect:
  - code: refused-value
    near: subnet_resource_id
fixed:
  main.tf: |
    variable "workspace_id" {}

    resource "azurerm_machine_learning_compute_instance" "lab" {
      name                          = "lab-one"
      machine_learning_workspace_id = var.workspace_id
      virtual_machine_size          = "STANDARD_DS2_V2"
      subnet_resource_id            = "/subscriptions/0/resourceGroups/lab/providers/Microsoft.Network/virtualNetworks/hub/subnets/lab"
    }
