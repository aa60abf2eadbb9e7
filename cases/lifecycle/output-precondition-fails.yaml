title: An output's precondition is decided as soon as it is known
config: |
  locals {
    zones = ["a"]
  }

  output "zones" {
    value = local.zones
    precondition {
      condition     = length(local.zones) > 1
      error_message = "Two zones are needed."
    }
  }
expect:
  - code: validation-failed
    near: length(local.zones)
fixed:
  main.tf: |
    locals {
      zones = ["a", "b"]
    }

    output "zones" {
      value = local.zones
      precondition {
        condition     = length(local.zones) > 1
        error_message = "Two zones are needed."
      }
    }
