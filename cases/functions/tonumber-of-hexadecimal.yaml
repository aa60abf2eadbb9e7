title: '`tonumber` reads decimal digits only; `parseint` reads other bases'
source: https://github.com/hashicorp/terraform/issues/22584
reported:
  engine: terraform 0.12.7
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  variable "mask" {
    default = "0x1f"
  }

  output "mask" {
    value = tonumber(var.mask)
  }
expect:
  - summary: Invalid function argument
    near: tonumber
fixed:
  main.tf: |
    variable "mask" {
      default = "0x1f"
    }

    output "mask" {
      value = parseint(trimprefix(var.mask, "0x"), 16)
    }
