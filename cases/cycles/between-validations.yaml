title: Two variables cannot each be validated against the other
config: |
  variable "low" {
    validation {
      condition     = var.low <= var.high
      error_message = "Too high."
    }
  }

  variable "high" {
    validation {
      condition     = var.high >= var.low
      error_message = "Too low."
    }
  }
expect:
  - code: cycle
    near: var.high >= var.low
