title: There are three provisioners
config: |
  resource "terraform_data" "node" {
    provisioner "local_exec" {
      command = "true"
    }
  }
expect:
  - code: unknown-provisioner
    near: local_exec
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      provisioner "local-exec" {
        command = "true"
      }
    }
