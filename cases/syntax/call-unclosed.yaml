title: A call that is never closed is named as that, not as a missing comma
config: |
  locals {
    size = max(1, 2
    name = "web"
  }
expect:
  - code: unclosed-bracket
    summary: Missing argument separator
    near: name
fixed:
  main.tf: |
    locals {
      size = max(1, 2)
      name = "web"
    }
