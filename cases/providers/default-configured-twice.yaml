title: A second configuration of a provider needs an alias
files:
  main.tf: |
    provider "random" {}
  second.tf: |
    provider "random" {}
expect:
  - code: duplicate-declaration
    summary: Duplicate provider configuration
    near: provider
fixed:
  second.tf: |
    provider "random" {
      alias = "second"
    }
