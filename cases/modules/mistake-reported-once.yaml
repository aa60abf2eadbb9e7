title: A mistake in a module that is called twice is reported once
files:
  main.tf: |
    module "blue" {
      source = "./app"
    }

    module "green" {
      source = "./app"
    }
  app/main.tf: |
    variable "size" {
      type    = number
      default = "large"
    }
expect:
  - code: invalid-default
    near: large
