title: '`depends_on` takes references, not interpolations of them'
source: https://github.com/hashicorp/terraform/issues/20846
reported:
  engine: terraform 0.11.11
  error: resource depends on non-existent resource
config: |
  resource "null_resource" "logs" {}

  resource "null_resource" "balancer" {
    depends_on = ["${null_resource.logs}"]
  }
expect:
  - summary: Invalid expression
    near: depends_on
fixed:
  main.tf: |
    resource "null_resource" "logs" {}

    resource "null_resource" "balancer" {
      depends_on = [null_resource.logs]
    }
