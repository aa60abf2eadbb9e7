title: A const variable cannot be sensitive
config: |
  variable "channel" {
    const     = true
    sensitive = true
    default   = "stable"
  }
expect:
  - code: secret-const-variable
    near: variable "channel"
fixed:
  main.tf: |
    variable "channel" {
      const   = true
      default = "stable"
    }
