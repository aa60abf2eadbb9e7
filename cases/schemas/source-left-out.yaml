title: A provider with no `source` is taken to be HashiCorp's, and the help names the one that has a schema
config: |
  resource "postgresql_database" "app" {
    name = "app"
  }
expect:
  - code: no-schema
    severity: warning
    message: No schema of `hashicorp/postgresql`
fixed:
  versions.tf: |
    terraform {
      required_providers {
        postgresql = { source = "cyrilgdn/postgresql" }
      }
    }
