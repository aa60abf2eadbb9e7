title: The provisioners of configuration tools are gone
config: |
  resource "terraform_data" "node" {
    provisioner "chef" {
      node_name = "web"
    }
  }
expect:
  - code: vendor-provisioner
    near: chef
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      provisioner "local-exec" {
        command = "knife bootstrap web"
      }
    }
