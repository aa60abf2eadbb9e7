title: A file provisioner takes `source` or `content`
config: |
  resource "terraform_data" "node" {
    provisioner "file" {
      destination = "/tmp/motd"
    }
  }
expect:
  - code: provisioner-arguments
    near: provisioner "file"
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      provisioner "file" {
        content     = "Hello"
        destination = "/tmp/motd"
      }
    }
