title: OpenTofu has no convert
target: opentofu@1.11.5
config: |
  output "port" { value = convert("80", number) }
expect:
  - code: unknown-function
    message: Only Terraform
