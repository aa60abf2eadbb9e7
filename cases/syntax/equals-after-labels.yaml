title: A block has no `=`, and what it declares is not then reported as undeclared
config: |
  variable "size" = {
    default = 1
  }

  output "size" {
    value = var.size
  }
expect:
  - code: invalid-definition
    summary: Invalid block definition
    near: variable
fixed:
  main.tf: |
    variable "size" {
      default = 1
    }

    output "size" {
      value = var.size
    }
