title: Terraform does not read a .tofu file
target: terraform@1.15.5
config: |
  variable "name" {}
files:
  outputs.tofu: |
    output "name" { value = var.nmae }
expect:
  - code: unsupported-language
    severity: warning
    message: were not read
