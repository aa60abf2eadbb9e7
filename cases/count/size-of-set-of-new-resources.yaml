title: A set of new resources has no known size, since two of them might turn out equal
source: https://github.com/hashicorp/terraform/issues/29944
reported:
  engine: terraform 0.14
  error: Invalid count argument
  status: reproduces
stage: plan
config: |
  resource "null_resource" "worker" {
    count = 3
  }

  resource "null_resource" "greeting" {
    count = length(toset(null_resource.worker))
  }
expect:
  - summary: Invalid count argument
    near: toset
fixed:
  main.tf: |
    resource "null_resource" "worker" {
      count = 3
    }

    resource "null_resource" "greeting" {
      count = length(null_resource.worker)
    }
