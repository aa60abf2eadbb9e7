title: A `connection` block on the resource serves all its provisioners
source: https://github.com/hashicorp/terraform/issues/21425
tags: [core, dynamic-provisioner]
config: |
  locals {
    login = { host = "192.0.2.10", user = "admin" }
  }

  resource "null_resource" "setup" {
    connection {
      host = local.login.host
      user = local.login.user
    }

    provisioner "file" {
      content     = "ready"
      destination = "/tmp/state"
    }

    provisioner "remote-exec" {
      inline = ["cat /tmp/state"]
    }
  }
expect: []
