title: Once a for expression is unknown, its later keys are not judged
config: |
  variable "flag" {
    type = bool
  }

  locals {
    excused = { for keep in [var.flag, true] : tostring(null) => 1 if keep }
    judged  = { for keep in [true, var.flag] : tostring(null) => 1 if keep }
  }
expect:
  - code: invalid-object-key
    near: judged =
