title: A backslash in a string starts an escape
config: |
  locals {
    folder = "C:\Program Files\Web"
  }
expect:
  - code: invalid-escape
    summary: Invalid escape sequence
    near: folder
fixed:
  main.tf: |
    locals {
      folder = "C:\\Program Files\\Web"
    }
