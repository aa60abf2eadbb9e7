title: A module has one backend over all its files
files:
  main.tf: |
    terraform {
      backend "local" {}
    }
  state.tf: |
    terraform {
      backend "s3" {}
    }
expect:
  - code: duplicate-meta-block
    summary: Duplicate 'backend' configuration block
    near: backend "s3"
fixed:
  main.tf: |
    terraform {
      required_version = ">= 1.0"
    }
