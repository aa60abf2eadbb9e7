title: A `provider` block takes no `for_each` in Terraform, though it does in OpenTofu
source: https://github.com/hashicorp/terraform/issues/27448
reported:
  engine: terraform 0.14.3
  error: Reserved argument name in provider block
config: |
  provider "random" {
    alias    = "by_site"
    for_each = toset(["east", "west"])
  }
expect:
  - summary: Reserved argument name in provider block
    near: for_each
fixed:
  main.tf: |
    provider "random" {
      alias = "east"
    }

    provider "random" {
      alias = "west"
    }
