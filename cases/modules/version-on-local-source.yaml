title: Only a module from a registry has a version
files:
  main.tf: |
    module "app" {
      source  = "./app"
      version = "1.2.0"
    }
  app/main.tf: |
    variable "name" {
      default = "app"
    }
expect:
  - code: invalid-module-source
    summary: Invalid registry module source address
    near: source
fixed:
  main.tf: |
    module "app" {
      source = "./app"
    }
