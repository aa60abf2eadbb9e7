title: A const variable of the root module needs a value even to validate
config: |
  variable "channel" {
    const = true
  }
expect:
  - code: not-known-at-init
    summary: No value for required variable
    near: variable "channel"
fixed:
  terraform.tfvars: |
    channel = "stable"
