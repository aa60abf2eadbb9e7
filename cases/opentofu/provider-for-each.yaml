title: Each instance of a resource can use its own instance of a provider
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
    for_each = toset(["west"])
    provider = null.by_region[each.key]
  }
assert:
  - keys(null_resource.probe) == ["west"]
expect: []
