title: A value stays sensitive on its way through a module
stage: plan
config: |
  module "wrap" {
    source = "./wrap"
    text   = sensitive("key")
  }

  output "header" {
    value = module.wrap.header
  }
files:
  wrap/main.tf: |
    variable "text" {}

    output "header" {
      value = "Bearer ${var.text}"
    }
expect:
  - summary: Output refers to sensitive values
    near: output "header"
