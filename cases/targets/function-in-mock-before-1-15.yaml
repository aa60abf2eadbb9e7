title: Before Terraform 1.15 the values of an override are constants
target: terraform@1.13.5
config: |
  resource "terraform_data" "node" {}
files:
  node.tftest.hcl: |
    override_resource {
      target = terraform_data.node
      values = { id = upper("a") }
    }
expect:
  - summary: Function calls not allowed
    line: 3
