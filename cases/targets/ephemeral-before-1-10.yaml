title: Ephemeral variables came with Terraform 1.10
target: terraform@1.9.8
config: |
  variable "token" {
    ephemeral = true
  }
expect:
  - code: unsupported-argument
    message: Terraform 1.10 brought
