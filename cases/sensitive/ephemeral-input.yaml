title: An ephemeral value goes only to an ephemeral variable
config: |
  variable "token" {
    ephemeral = true
  }

  module "client" {
    source = "./client"
    key    = var.token
  }
files:
  client/main.tf: |
    variable "key" {}
expect:
  - code: ephemeral-not-allowed
    near: var.token
fixed:
  client/main.tf: |
    variable "key" {
      ephemeral = true
    }
