title: Line breaks mean nothing inside a `for` or parentheses
config: |
  locals {
    source = { zones = ["a"] }
    sizes = { for zone in local.source
      .zones : zone => zone == "a"
      ? 1 :
      2
    }
    off = (!
    true)
  }
expect: []
