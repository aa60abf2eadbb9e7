title: The first plan starts from an empty state, whatever the backend
stage: plan
config: |
  terraform {
    backend "s3" {}
  }

  resource "null_resource" "step" {
    count = 2
  }
assert:
  - length(null_resource.step) == 2
expect: []
