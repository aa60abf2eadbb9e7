title: '`textdecodebase64` refuses a well-formed U+FFFD, which `base64decode` accepts'
source: https://github.com/hashicorp/terraform/issues/39228
reported:
  engine: terraform 1.18.0-dev
  error: Invalid function argument
  status: reproduces
config: |
  locals {
    packed = textencodebase64("lost: \ufffd", "UTF-8")
    text   = textdecodebase64(local.packed, "UTF-8")
  }
expect:
  - summary: Invalid function argument
    near: textdecodebase64
fixed:
  main.tf: |
    locals {
      packed = textencodebase64("lost: \ufffd", "UTF-8")
      text   = base64decode(local.packed)
    }
