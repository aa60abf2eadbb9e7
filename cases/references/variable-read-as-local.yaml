title: A variable is not reached through `local`
config: |
  variable "zone" {}

  output "zone" {
    value = local.zone
  }
expect:
  - code: undeclared-local
    near: local.zone
fixed:
  main.tf: |
    variable "zone" {}

    output "zone" {
      value = var.zone
    }
