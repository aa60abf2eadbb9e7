title: A role's `name_prefix` has at most 38 characters, with what the module adds to its input
source: https://github.com/navapbc/template-infra/issues/455
reported:
  error: expected length of name_prefix to be in the range (1 - 38)
  status: reproduces
stage: plan
config: |
  module "queue" {
    source = "./queue"
    name   = "fulfilment-staging"
  }
files:
  queue/main.tf: |
    variable "name" {}

    resource "aws_iam_role" "reader" {
      name_prefix        = "${var.name}-dead-letter-consumer-"
      assume_role_policy = jsonencode({ Statement = [] })
    }
expect:
  - code: refused-value
    near: name_prefix
fixed:
  queue/main.tf: |
    variable "name" {}

    resource "aws_iam_role" "reader" {
      name_prefix        = "${var.name}-dlq-"
      assume_role_policy = jsonencode({ Statement = [] })
    }
