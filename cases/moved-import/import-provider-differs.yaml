title: An import names no other provider than its resource does
config: |
  provider "random" {
    alias = "spare"
  }

  resource "random_uuid" "id" {}

  import {
    to       = random_uuid.id
    id       = "1"
    provider = random.spare
  }
expect:
  - code: invalid-import
    summary: Invalid import provider argument
    near: provider = random.spare
fixed:
  main.tf: |
    provider "random" {
      alias = "spare"
    }

    resource "random_uuid" "id" {
      provider = random.spare
    }

    import {
      to = random_uuid.id
      id = "1"
    }
