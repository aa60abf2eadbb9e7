title: A provider's version has no v in front
config: |
  terraform {
    required_providers {
      random = { version = ">= v3.0.0" }
    }
  }
expect:
  - code: invalid-version-constraint
    near: v3.0.0
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { version = ">= 3.0.0" }
      }
    }
