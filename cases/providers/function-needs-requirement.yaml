title: A provider's functions can be called only where it is required
config: |
  output "parts" {
    value = provider::time::rfc3339_parse("2024-01-01T00:00:00Z")
  }
expect:
  - code: unknown-provider-function
    near: 'provider::time'
fixed:
  main.tf: |
    terraform {
      required_providers {
        time = { source = "hashicorp/time" }
      }
    }

    output "parts" {
      value = provider::time::rfc3339_parse("2024-01-01T00:00:00Z")
    }
