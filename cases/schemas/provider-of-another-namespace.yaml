title: A provider outside the hashicorp namespace is checked under its own address
config: |
  terraform {
    required_providers {
      postgresql = { source = "cyrilgdn/postgresql", version = "1.26.0" }
    }
  }

  resource "postgresql_database" "app" {
    name = "app"
    ownr = "app"
  }
expect:
  - code: unsupported-argument
    severity: error
    near: ownr
