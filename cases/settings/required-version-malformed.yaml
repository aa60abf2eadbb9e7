title: The conditions of a version constraint are separated by commas
config: |
  terraform {
    required_version = ">= 1.5 < 2.0"
  }
expect:
  - code: invalid-version-constraint
    near: required_version
fixed:
  main.tf: |
    terraform {
      required_version = ">= 1.5, < 2.0"
    }
