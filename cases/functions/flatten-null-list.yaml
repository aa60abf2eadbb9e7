title: '`flatten` keeps a null list as an element'
source: https://github.com/hashicorp/terraform/issues/22840
reported:
  error: Error in function call
config: |
  locals {
    credits = flatten([tolist(["standard"]), true ? null : tolist(["unlimited"])])
  }
expect: []
