# yaml-language-server: $schema=../../case.schema.json
title: The module refuses an environment that it does not know
# To test a module of this repository instead, replace `files` with:
#
#   include:
#     module: @TOP@
files:
  module/variables.tf: |
    variable "environment" {
      type = string

      validation {
        condition     = contains(["staging", "production"], var.environment)
        error_message = "The environment must be staging or production."
      }
    }
config: |
  module "app" {
    source      = "./module"
    environment = "prod"
  }
expect:
  - summary: Invalid value for variable
    message: must be staging or production
fixed:
  main.tf: |
    module "app" {
      source      = "./module"
      environment = "production"
    }
