title: Terraform is told that only OpenTofu repeats providers
target: terraform@1.15.5
config: |
  variable "regions" {
    default = ["east", "west"]
  }

  provider "null" {
    alias    = "by_region"
    for_each = toset(var.regions)
  }
expect:
  - summary: Reserved argument name in provider block
    message: Only OpenTofu
