title: A destroy-time provisioner cannot use a variable
source: https://github.com/hashicorp/terraform/issues/23679
config: |
  variable "host" {}

  resource "terraform_data" "node" {
    provisioner "local-exec" {
      when    = destroy
      command = "deregister ${var.host}"
    }
  }
expect:
  - code: destroy-provisioner-reference
    near: var.host
fixed:
  main.tf: |
    variable "host" {}

    resource "terraform_data" "node" {
      input = var.host
      provisioner "local-exec" {
        when    = destroy
        command = "deregister ${self.input}"
      }
    }
