title: A connection needs a host, in one of its two blocks
config: |
  resource "terraform_data" "node" {
    connection {
      user = "admin"
    }
    provisioner "remote-exec" {
      inline = ["true"]
      connection { port = 2222 }
    }
  }
expect:
  - code: missing-required-argument
    line: 2
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      connection {
        host = "node.example.com"
        user = "admin"
      }
      provisioner "remote-exec" {
        inline = ["true"]
        connection { port = 2222 }
      }
    }
