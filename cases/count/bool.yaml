title: A bool is not a count
config: |
  variable "enabled" {
    type = bool
  }

  resource "terraform_data" "node" {
    count = var.enabled
  }
expect:
  - code: invalid-count
    near: count = var.enabled
fixed:
  main.tf: |
    variable "enabled" {
      type = bool
    }

    resource "terraform_data" "node" {
      count = var.enabled ? 1 : 0
    }
