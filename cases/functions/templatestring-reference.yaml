title: A template must be stored elsewhere, which shows only once its variables are known
config: |
  variable "tags" {
    type = map(string)
  }

  locals {
    broken   = "$${"
    in_place = templatestring("Hello", {})
    unread   = templatestring(local.broken, {})
    wrapped  = templatestring((path.module), {})
    waiting  = templatestring("Hello", var.tags)
  }
expect:
  - code: invalid-function-argument
    near: in_place
  - code: invalid-function-argument
    near: unread
  - code: invalid-function-argument
    near: wrapped
