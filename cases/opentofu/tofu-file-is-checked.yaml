title: A .tofu file is checked with the .tf files beside it
target: opentofu@1.11.5
config: |
  variable "name" {}
files:
  outputs.tofu: |
    output "name" { value = var.nmae }
expect:
  - code: undeclared-variable
    file: outputs.tofu
fixed:
  outputs.tofu: |
    output "name" { value = var.name }
