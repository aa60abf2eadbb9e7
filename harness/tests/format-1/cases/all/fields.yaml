title: Every field of a report and of an expectation
source: https://example.com/report
tags: [sample]
reported:
  engine: terraform 0.11.14
  providers: {"null": 2.1.2}
  error: unknown variable referenced
  status: reworded
config: |
  module "child" {
    source = "./child"
  }
files:
  child/main.tf: |
    resource "null_resource" "a" {
      triggers = { name = "${var.name}" }
    }
  child/spare.tf: ""
expect:
  - code: undeclared-variable
    summary: Reference to undeclared input variable
    severity: error
    file: child/main.tf
    line: 2
    near: var.name
    message: name
fixed:
  child/spare.tf: null
  child/variables.tf: |
    variable "name" { default = "a" }
