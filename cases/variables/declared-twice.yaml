title: A variable is declared once over all the files of a module
files:
  main.tf: |
    variable "region" {}
  variables.tf: |
    variable "region" {
      default = "eu-west-1"
    }
expect:
  - code: duplicate-declaration
    summary: Duplicate variable declaration
    near: variable "region"
fixed:
  main.tf: |
    variable "zone" {}
