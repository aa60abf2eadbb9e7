title: A backslash that is meant for the shell must be doubled in a string
source: https://github.com/hashicorp/terraform/issues/4052
reported:
  engine: terraform 0.6.7
  error: illegal char escape
  status: reworded
config: |
  locals {
    command = "ls My\ Files"
  }
expect:
  - summary: Invalid escape sequence
    near: command
fixed:
  main.tf: |
    locals {
      command = "ls My\\ Files"
    }
