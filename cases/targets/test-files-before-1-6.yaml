title: Terraform 1.5 does not read test files
target: terraform@1.5.7
config: |
  variable "size" {
    default = 1
  }
files:
  size.tftest.hcl: |
    not a test
expect: []
