title: '`map(any)` means one element type, not any mixture'
source: https://github.com/DNXLabs/terraform-aws-eks-lb-controller/issues/17
reported:
  error: Invalid value for module argument
config: |
  module "chart" {
    source   = "./chart"
    settings = { image = { tag = "1.0" }, vpc = "vpc-1" }
  }
files:
  chart/main.tf: |
    variable "settings" {
      type = map(any)
    }
expect:
  - summary: Invalid value for input variable
    near: settings =
fixed:
  chart/main.tf: |
    variable "settings" {
      type = any
    }
