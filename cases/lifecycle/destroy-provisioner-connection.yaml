title: A destroy-time provisioner restricts the resource's own connection too
config: |
  variable "host" {}

  resource "terraform_data" "node" {
    input = var.host
    connection {
      host = var.host
    }
    provisioner "remote-exec" {
      when   = destroy
      inline = ["leave"]
    }
  }
expect:
  - code: destroy-provisioner-reference
    near: host = var.host
fixed:
  main.tf: |
    variable "host" {}

    resource "terraform_data" "node" {
      input = var.host
      connection {
        host = self.input
      }
      provisioner "remote-exec" {
        when   = destroy
        inline = ["leave"]
      }
    }
