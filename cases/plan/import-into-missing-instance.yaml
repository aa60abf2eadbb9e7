title: An import needs the very instance that it names
stage: plan
config: |
  resource "terraform_data" "user" {
    for_each = toset(["ops"])
  }

  import {
    to = terraform_data.user["dev"]
    id = "dev"
  }
expect:
  - summary: Configuration for import target does not exist
