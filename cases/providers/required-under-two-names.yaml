title: Requiring one provider under two names is a warning
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
      dice   = { source = "hashicorp/random" }
    }
  }
expect:
  - code: duplicate-required-provider
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
