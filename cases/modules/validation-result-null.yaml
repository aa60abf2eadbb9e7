title: A validation rule must give true or false, never null
source: https://github.com/aws-ia/terraform-aws-vpc/issues/47
reported:
  error: Invalid variable validation result
config: |
  module "vpc" {
    source  = "./vpc"
    routing = { nat = false, target = "" }
  }
files:
  vpc/main.tf: |
    variable "routing" {
      validation {
        condition     = var.routing.nat ? var.routing.target != "" : null
        error_message = "A NAT route needs a target."
      }
    }
expect:
  - summary: Invalid variable validation result
    file: vpc/main.tf
    near: condition
fixed:
  vpc/main.tf: |
    variable "routing" {
      validation {
        condition     = var.routing.nat ? var.routing.target != "" : true
        error_message = "A NAT route needs a target."
      }
    }
