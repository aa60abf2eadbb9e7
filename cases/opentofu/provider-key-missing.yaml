title: A provider with for_each is named with a key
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
    provider = null.by_region
  }
expect:
  - summary: Invalid resource provider configuration
    line: 11
