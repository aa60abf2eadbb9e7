title: A sensitive value that is refused is not shown
stage: plan
config: |
  variable "start" {
    sensitive = true
    default   = "tomorrow"
  }

  resource "time_static" "launch" {
    rfc3339 = var.start
  }
expect:
  - code: refused-value
    near: rfc3339
