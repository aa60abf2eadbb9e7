title: strcontains came with Terraform 1.5
target: terraform@1.3.9
config: |
  output "is_test" { value = strcontains("app-test", "test") }
expect:
  - code: unknown-function
    message: Terraform 1.5 brought
