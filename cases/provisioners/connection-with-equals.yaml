title: '`connection` is a block, and takes no equals sign'
source: https://github.com/ernesen/Terraform-Ansible/issues/1
reported:
  error: Unsupported argument
  status: reproduces
config: |
  resource "null_resource" "setup" {
    connection = {
      host = "192.0.2.10"
    }
  }
expect:
  - summary: Unsupported argument
    near: connection
fixed:
  main.tf: |
    resource "null_resource" "setup" {
      connection {
        host = "192.0.2.10"
      }
    }
