title: required_version cannot name a pre-release
config: |
  terraform {
    required_version = ">= 1.6.0-beta1"
  }
expect:
  - code: invalid-version-constraint
    summary: Invalid required_version constraint
    near: required_version
fixed:
  main.tf: |
    terraform {
      required_version = ">= 1.6.0"
    }
