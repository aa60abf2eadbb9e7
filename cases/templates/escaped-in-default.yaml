title: A variable's default may hold an escaped `$${`
source: https://github.com/hashicorp/terraform/issues/13001
reported:
  engine: terraform 0.9.1
  error: cannot contain interpolations
config: |
  variable "constraint" {
    default = "$${cpu.cores} >= 4"
  }
expect: []
