title: Function arguments need a comma
config: |
  locals {
    name = format("%s-%s", "a" "b")
  }
expect:
  - code: missing-comma
    summary: Missing argument separator
    near: format
fixed:
  main.tf: |
    locals {
      name = format("%s-%s", "a", "b")
    }
