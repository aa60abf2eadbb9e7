title: Zero by zero has no result, though one by zero has
config: |
  locals {
    share   = 0 / 0
    endless = 1 / 0
  }
expect:
  - code: operation-failed
    near: share =
fixed:
  main.tf: |
    locals {
      share   = 0 / max(0, 1)
      endless = 1 / 0
    }
