title: A template's loop cannot print a whole object
source: https://github.com/gruntwork-io/terragrunt/issues/2634
reported:
  error: Error in function call
config: |
  locals {
    accounts = { dev = { id = "1" } }
    listing  = "%{ for name, account in local.accounts }${name}: ${account} %{ endfor }"
  }
expect:
  - code: invalid-interpolation
    near: ${account}
fixed:
  main.tf: |
    locals {
      accounts = { dev = { id = "1" } }
      listing  = "%{ for name, account in local.accounts }${name}: ${account.id} %{ endfor }"
    }
