title: A reference to a variable must match its declaration
config: |
  variable "region" {}

  output "where" {
    value = var.regoin
  }
expect:
  - code: undeclared-variable
    near: var.regoin
fixed:
  main.tf: |
    variable "region" {}

    output "where" {
      value = var.region
    }
