title: An action's ordinary argument takes no ephemeral value
source: https://github.com/hashicorp/terraform/issues/38390
reported:
  engine: terraform 1.14.8
  providers: {local: 2.8.0}
  error: Invalid use of ephemeral value
config: |
  variable "token" {
    type      = string
    ephemeral = true
  }

  action "local_command" "login" {
    config {
      command = "login ${var.token}"
    }
  }
expect:
  - summary: Invalid use of ephemeral value
    near: command =
