title: A block on one line holds one argument at most
config: |
  variable "size" { type = number, default = 1 }
expect:
  - code: missing-newline
    summary: Invalid single-argument block definition
    near: variable
fixed:
  main.tf: |
    variable "size" {
      type    = number
      default = 1
    }
