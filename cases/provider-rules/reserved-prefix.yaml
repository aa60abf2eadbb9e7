title: A load balancer's name cannot begin with `internal-`
source: https://github.com/terraform-linters/tflint-ruleset-aws/issues/353
config: |
  resource "aws_lb" "wiki" {
    name     = "internal-wiki"
    internal = true
    subnets  = ["subnet-1", "subnet-2"]
  }
expect:
  - summary: '"name" cannot begin with "internal-": "internal-wiki"'
    near: internal-wiki
fixed:
  main.tf: |
    resource "aws_lb" "wiki" {
      name     = "wiki-internal"
      internal = true
      subnets  = ["subnet-1", "subnet-2"]
    }
known_gap: A word that a name must not begin with is not learnt.
