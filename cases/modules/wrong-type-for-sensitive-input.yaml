title: A value that does not fit a sensitive variable is reported at the declaration, so its line is not quoted
config: |
  module "client" {
    source = "./client"
    pin    = "12ab"
  }
files:
  client/main.tf: |
    variable "pin" {
      type      = number
      sensitive = true
    }
expect:
  - summary: Invalid value for input variable
    near: variable "pin"
