title: A module that was downloaded from another repository under the same ref is not used
files:
  main.tf: |
    module "network" {
      source = "git::https://example.com/fork/network.git?ref=v1"
      zones  = 2
    }
  .terraform/modules/modules.json: |
    {
      "Modules": [
        {
          "Key": "network",
          "Source": "git::https://example.com/acme/network.git?ref=v1",
          "Dir": ".terraform/modules/network"
        }
      ]
    }
  .terraform/modules/network/main.tf: |
    variable "name" {}
differs: Terraform refuses to go on until `init` is run again; the built-in validator needs no `init`, and checks the rest.
expect:
  - code: module-not-installed
    message: source has changed
