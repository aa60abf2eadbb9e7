title: An ephemeral value goes only to a write-only argument
config: |
  variable "token" {
    ephemeral = true
  }

  resource "aws_ssm_parameter" "token" {
    name  = "token"
    type  = "SecureString"
    value = var.token
  }
expect:
  - code: ephemeral-argument
    near: var.token
fixed:
  main.tf: |
    variable "token" {
      ephemeral = true
    }

    resource "aws_ssm_parameter" "token" {
      name  = "token"
      type  = "SecureString"

      value_wo         = var.token
      value_wo_version = 1
    }
