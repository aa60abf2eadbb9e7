title: A number is no operand of `&&`, even when it is null
source: https://github.com/aws-ia/terraform-aws-bedrock/pull/60
reported:
  error: Invalid operand
  status: unconfirmed
stage: plan
config: |
  variable "limits" {
    type    = object({ cpu = number, memory = number })
    default = { cpu = null, memory = null }
  }

  output "unlimited" {
    value = var.limits.cpu == null && var.limits.memory
  }
assert:
  - output.unlimited
expect:
  - summary: Invalid operand
    near: '&&'
fixed:
  main.tf: |
    variable "limits" {
      type    = object({ cpu = number, memory = number })
      default = { cpu = null, memory = null }
    }

    output "unlimited" {
      value = var.limits.cpu == null && var.limits.memory == null
    }
