title: A mistake in every version stays an error beside a near schema, even inside a block that the schema lacks
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random", version = "~> 2.0" }
    }
  }

  resource "random_pet" "name" {
    length = 1 + "two"

    words {
      first = var.first
    }
  }
expect:
  - code: nearest-schema
  - code: invalid-operand
    severity: error
  - code: unsupported-block-type
    severity: warning
    near: words
  - code: undeclared-variable
    severity: error
