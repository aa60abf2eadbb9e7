title: A block comment must be closed
config: |
  /* Not ready yet.
  locals {
    size = 1
  }
expect:
  - code: invalid-definition
    summary: Argument or block definition required
    near: Not ready
fixed:
  main.tf: |
    /* Not ready yet. */
    locals {
      size = 1
    }
