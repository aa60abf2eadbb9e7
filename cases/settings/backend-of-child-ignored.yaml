title: The backend of a called module is not looked at
files:
  main.tf: |
    module "app" {
      source = "./app"
    }
  app/main.tf: |
    terraform {
      backend "etcd" {}
    }
expect: []
