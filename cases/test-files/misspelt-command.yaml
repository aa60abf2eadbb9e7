title: The command of a run is `plan` or `apply`
files:
  main.tf: |
    variable "size" {}
  tests/size.tftest.hcl: |
    run "small" {
      command = paln
    }
expect:
  - code: invalid-keyword
    summary: Invalid "command" keyword
    near: paln
fixed:
  tests/size.tftest.hcl: |
    run "small" {
      command = plan
    }
