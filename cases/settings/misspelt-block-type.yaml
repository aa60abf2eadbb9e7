title: A misspelt top-level block is one error, and references to it are none
config: |
  varaible "region" {}

  output "region" {
    value = var.region
  }
expect:
  - code: unsupported-block-type
    near: varaible
fixed:
  main.tf: |
    variable "region" {}

    output "region" {
      value = var.region
    }
