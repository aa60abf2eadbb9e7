title: Automatic variable files win over terraform.tfvars in order of name, and a named file over them all
stage: plan
config: |
  variable "a" { default = "default" }
  variable "b" { default = "default" }
  variable "c" { default = "default" }
  variable "d" { default = "default" }
  variable "e" { default = "default" }
files:
  terraform.tfvars: |
    b = "standard"
    c = "standard"
    d = "standard"
    e = "standard"
  1.auto.tfvars: |
    c = "first"
    d = "first"
    e = "first"
  2.auto.tfvars.json: |
    {"d": "second", "e": "second"}
vars: {e: named}
assert:
  - '[var.a, var.b, var.c, var.d, var.e] == ["default", "standard", "first", "second", "named"]'
expect: []
