title: One `file` provisioner uploads a whole directory, through a bastion
source: https://github.com/hashicorp/terraform/issues/21425
tags: [core, dynamic-provisioner]
config: |
  resource "aws_instance" "bastion" {
    ami           = "ami-1"
    instance_type = "t3.nano"
  }

  resource "aws_instance" "gateway" {
    ami           = "ami-1"
    instance_type = "t3.nano"

    provisioner "file" {
      source      = "certs/"
      destination = "/etc/vpn"

      connection {
        host         = self.private_ip
        user         = "admin"
        bastion_host = aws_instance.bastion.public_ip
        timeout      = "2m"
      }
    }
  }
expect: []
