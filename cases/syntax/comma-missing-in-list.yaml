title: List items need a comma, even on separate lines
config: |
  locals {
    zones = [
      "a"
      "b",
    ]
  }
expect:
  - code: missing-comma
    summary: Missing item separator
    near: '"b"'
fixed:
  main.tf: |
    locals {
      zones = [
        "a",
        "b",
      ]
    }
