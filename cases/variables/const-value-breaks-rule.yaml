title: The value that a variable file gives to a const variable must pass its validation
files:
  main.tf: |
    variable "channel" {
      const = true
      validation {
        condition     = contains(["stable", "beta"], var.channel)
        error_message = "The channel is stable or beta."
      }
    }
  release.auto.tfvars: |
    channel = "nightly"
expect:
  - code: invalid-tfvars-value
    summary: Invalid value for variable
    near: nightly
fixed:
  release.auto.tfvars: |
    channel = "beta"
