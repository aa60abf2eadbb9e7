title: An object may repeat a key
config: |
  locals {
    tags = { team = "web", team = "data" }
  }
expect: []
