title: A variable's name must be usable in a reference
config: |
  variable "disk size" {}
expect:
  - code: invalid-name
    summary: Invalid variable name
    near: disk size
fixed:
  main.tf: |
    variable "disk_size" {}
