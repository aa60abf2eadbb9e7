title: Each element of an input's list needs every attribute of the object type
source: https://github.com/hashicorp/terraform/issues/19142
reported:
  engine: terraform 0.12.0-alpha1
  status: unconfirmed
config: |
  module "dns" {
    source = "./dns"
    hosts = [
      { label = "www", address = "192.0.2.1" },
      { label = "mail" },
    ]
  }
files:
  dns/main.tf: |
    variable "hosts" {
      type = list(object({ label = string, address = string }))
    }
expect:
  - summary: Invalid value for input variable
    near: hosts = [
fixed:
  main.tf: |
    module "dns" {
      source = "./dns"
      hosts = [
        { label = "www", address = "192.0.2.1" },
        { label = "mail", address = "192.0.2.2" },
      ]
    }
