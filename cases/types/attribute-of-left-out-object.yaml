title: An optional object that one element leaves out is null there, and has no attributes to read
source: https://github.com/hashicorp/terraform/issues/32444
reported:
  engine: terraform 1.3.6
  providers: {aws: 4.36.0}
  status: unconfirmed
stage: plan
config: |
  variable "jobs" {
    type = map(object({
      retry = optional(object({ tries = optional(number, 1) }))
    }))
    default = { build = { retry = { tries = 3 } }, sweep = {} }
  }

  resource "null_resource" "job" {
    for_each = var.jobs
    triggers = { tries = each.value.retry.tries }
  }
assert:
  - null_resource.job["sweep"].triggers.tries == "1"
expect:
  - summary: Attempt to get attribute from null value
    near: retry.tries
fixed:
  main.tf: |
    variable "jobs" {
      type = map(object({
        retry = optional(object({ tries = optional(number, 1) }), {})
      }))
      default = { build = { retry = { tries = 3 } }, sweep = {} }
    }

    resource "null_resource" "job" {
      for_each = var.jobs
      triggers = { tries = each.value.retry.tries }
    }
