title: required_version must allow the release that validates
config: |
  terraform {
    required_version = "~> 0.14.0"
  }
expect:
  - code: unsupported-terraform-version
    near: required_version
fixed:
  main.tf: |
    terraform {
      required_version = ">= 0.14.0"
    }
