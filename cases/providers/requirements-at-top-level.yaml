title: required_providers belongs inside a terraform block
config: |
  required_providers {
    random = { source = "hashicorp/random" }
  }
expect:
  - code: misplaced-setting
    summary: Invalid required_providers block
    near: required_providers
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
