title: An installed remote module is checked like a local one
files:
  main.tf: |
    module "label" {
      source  = "example/label/null"
      version = "~> 1.0"
      nmae    = "web"
    }
  .terraform/modules/modules.json: |
    {
      "Modules": [
        {
          "Key": "label",
          "Source": "registry.terraform.io/example/label/null",
          "Version": "1.2.0",
          "Dir": ".terraform/modules/label"
        }
      ]
    }
  .terraform/modules/label/main.tf: |
    variable "name" {
      default = ""
    }
expect:
  - code: unsupported-argument
    near: nmae
fixed:
  main.tf: |
    module "label" {
      source  = "example/label/null"
      version = "~> 1.0"
      name    = "web"
    }
