title: A default must convert to the variable's type
config: |
  variable "listeners" {
    type    = list(object({ port = number }))
    default = [{ port = 80 }, { port = "https" }]
  }
expect:
  - code: invalid-default
    near: default
fixed:
  main.tf: |
    variable "listeners" {
      type    = list(object({ port = number }))
      default = [{ port = 80 }, { port = 443 }]
    }
