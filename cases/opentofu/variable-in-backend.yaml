title: A backend can use variables and locals
target: opentofu@1.11.5
config: |
  variable "stage" {
    default = "test"
  }

  locals {
    state = "${var.stage}.tfstate"
  }

  terraform {
    backend "local" {
      path = local.state
    }
  }
expect: []
