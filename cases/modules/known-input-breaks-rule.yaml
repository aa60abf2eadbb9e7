title: A known input is put through its variable's validation rules
config: |
  module "web" {
    source = "./web"
    port   = 70000
  }
files:
  web/main.tf: |
    variable "port" {
      type = number
      validation {
        condition     = var.port <= 65535
        error_message = "${var.port} is not a port."
      }
    }
expect:
  - code: validation-failed
    near: '70000'
fixed:
  main.tf: |
    module "web" {
      source = "./web"
      port   = 7000
    }
