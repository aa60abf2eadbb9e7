title: A root output that holds a sensitive value must say so
config: |
  variable "password" {
    sensitive = true
  }

  output "login" {
    value = { user = "admin", password = var.password }
  }
expect:
  - code: sensitive-output
    near: output "login"
fixed:
  main.tf: |
    variable "password" {
      sensitive = true
    }

    output "login" {
      sensitive = true
      value     = { user = "admin", password = var.password }
    }
