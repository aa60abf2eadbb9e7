title: List items on separate lines still need commas
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
config: |
  locals {
    instances = [
      "i-1"
      "i-2"
    ]
  }
expect:
  - code: missing-comma
    summary: Missing item separator
    near: '"i-2"'
fixed:
  main.tf: |
    locals {
      instances = [
        "i-1",
        "i-2"
      ]
    }
