title: A provider's source leaves out the prefix of its repository's name
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/terraform-provider-random" }
    }
  }
expect:
  - code: invalid-provider-source
    summary: Invalid provider type
    near: terraform-provider-random
fixed:
  main.tf: |
    terraform {
      required_providers {
        random = { source = "hashicorp/random" }
      }
    }
