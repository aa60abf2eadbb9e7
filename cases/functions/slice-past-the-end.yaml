title: '`slice` does not stop at the end of a short list; `chunklist` does'
source: https://github.com/hashicorp/terraform/issues/26560
reported:
  engine: terraform 0.12.24
  error: Invalid function argument
  status: unconfirmed
stage: plan
config: |
  variable "hosts" {
    type    = list(string)
    default = ["ant", "bee", "cat"]
  }

  output "batches" {
    value = [slice(var.hosts, 4, 8)]
  }
assert:
  - length(output.batches) == 1
expect:
  - summary: Invalid function argument
    near: slice
fixed:
  main.tf: |
    variable "hosts" {
      type    = list(string)
      default = ["ant", "bee", "cat"]
    }

    output "batches" {
      value = chunklist(var.hosts, 4)
    }
