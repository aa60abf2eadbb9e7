title: '`index` looks for one element, so a list of elements is not found'
source: https://github.com/hashicorp/terraform/issues/28778
reported:
  engine: terraform 0.15.4
  error: Error in function call
  status: reproduces
stage: plan
config: |
  variable "stages" {
    type    = list(string)
    default = ["build", "test", "ship"]
  }

  output "positions" {
    value = index(var.stages, ["ship", "build"])
  }
assert:
  - output.positions == [2, 0]
expect:
  - summary: Error in function call
    near: index(
fixed:
  main.tf: |
    variable "stages" {
      type    = list(string)
      default = ["build", "test", "ship"]
    }

    output "positions" {
      value = [for stage in ["ship", "build"] : index(var.stages, stage)]
    }
