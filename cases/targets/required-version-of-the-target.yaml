title: required_version is compared with the target
target: terraform@1.5.7
config: |
  terraform {
    required_version = "~> 1.5.0"
  }
expect: []
