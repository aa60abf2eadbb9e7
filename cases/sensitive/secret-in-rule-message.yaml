title: A failing rule cannot show a sensitive value
config: |
  module "db" {
    source   = "./db"
    password = sensitive("short")
  }
files:
  db/main.tf: |
    variable "password" {
      validation {
        condition     = length(var.password) > 8
        error_message = "${var.password} is too short."
      }
    }
expect:
  - code: validation-failed
    near: '"short"'
  - code: invalid-condition-result
    near: error_message
