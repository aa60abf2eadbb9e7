title: '`element` has nothing to wrap around in an empty list'
source: https://github.com/airbnb/streamalert/issues/1092
config: |
  locals {
    arns = []
    arn  = element(concat(local.arns), 0)
  }
expect:
  - code: function-call-failed
    near: element(
fixed:
  main.tf: |
    locals {
      arns = []
      arn  = element(concat(local.arns, [""]), 0)
    }
