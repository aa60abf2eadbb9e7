title: An overridden type must still fit the original default
files:
  main.tf: |
    variable "size" {
      default = "large"
    }
  override.tf: |
    variable "size" {
      type = number
    }
expect:
  - code: invalid-default
    near: variable "size"
fixed:
  override.tf: |
    variable "size" {
      type    = number
      default = 8
    }
