title: The key of a provider instance must be among those of its for_each
stage: plan
target: opentofu@1.11.5
config: |
  variable "regions" {
    default = ["east", "west"]
  }

  provider "null" {
    alias    = "by_region"
    for_each = toset(var.regions)
  }

  resource "null_resource" "probe" {
    provider = null.by_region["north"]
  }
expect:
  - code: invalid-provider-key
