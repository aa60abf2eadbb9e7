title: The flags of a variable are literal bools
config: |
  variable "token" {
    sensitive = "yes"
  }
expect:
  - code: constant-required
    near: sensitive
fixed:
  main.tf: |
    variable "token" {
      sensitive = true
    }
