title: required_version is compared with the release of OpenTofu
target: opentofu@1.11.5
config: |
  terraform {
    required_version = ">= 1.12"
  }
expect:
  - summary: Unsupported OpenTofu Core version
