title: A dynamic block cannot generate provisioners
source: https://github.com/hashicorp/terraform/issues/21425
tags: [core, dynamic-provisioner]
reported:
  engine: terraform 0.12.0
  providers: {aws: 2.11.0}
  error: Unsupported block type
config: |
  resource "aws_instance" "gateway" {
    ami           = "ami-1"
    instance_type = "t3.nano"

    connection {
      host = self.private_ip
      user = "admin"
    }

    dynamic "provisioner" {
      for_each = ["client.crt", "client.key"]
      content {
        source      = "certs/${provisioner.value}"
        destination = "/etc/vpn/${provisioner.value}"
      }
    }
  }
expect:
  - code: dynamic-meta-block
    near: dynamic "provisioner"
fixed:
  main.tf: |
    resource "aws_instance" "gateway" {
      ami           = "ami-1"
      instance_type = "t3.nano"

      connection {
        host = self.private_ip
        user = "admin"
      }

      provisioner "file" {
        source      = "certs/"
        destination = "/etc/vpn"
      }
    }
