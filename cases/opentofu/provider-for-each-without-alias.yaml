title: Only a provider configuration with an alias can be repeated
target: opentofu@1.11.5
config: |
  provider "null" {
    for_each = toset(["east", "west"])
  }
expect:
  - summary: Alias required when using "for_each"
    line: 2
