title: A list variable is refused in `for_each` before its value is known
source: https://github.com/opentofu/opentofu/issues/2532
reported:
  engine: opentofu 1.9.0
config: |
  variable "names" {
    type = list(string)
  }

  resource "null_resource" "user" {
    for_each = var.names
  }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  main.tf: |
    variable "names" {
      type = set(string)
    }

    resource "null_resource" "user" {
      for_each = var.names
    }
