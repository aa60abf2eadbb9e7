title: '`depends_on` on a module call puts off its data sources until apply, so no `count` can come from them'
source: https://github.com/runoncloud/terraform-kubernetes-argocd/issues/2
reported:
  error: Invalid count argument
  status: unconfirmed
stage: plan
config: |
  resource "null_resource" "database" {}

  module "seed" {
    source     = "./seed"
    depends_on = [null_resource.database]
  }
files:
  seed/main.tf: |
    data "template_file" "steps" {
      template = "schema,rows"
    }

    resource "null_resource" "step" {
      count = length(split(",", data.template_file.steps.rendered))
    }

    output "steps" {
      value = length(null_resource.step)
    }
assert:
  - module.seed.steps == 2
expect:
  - summary: Invalid count argument
    near: count =
fixed:
  seed/main.tf: |
    locals {
      steps = "schema,rows"
    }

    resource "null_resource" "step" {
      count = length(split(",", local.steps))
    }

    output "steps" {
      value = length(null_resource.step)
    }
