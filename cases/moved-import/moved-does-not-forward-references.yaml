title: A `moved` block moves state, and leaves references to the old address undeclared
source: https://github.com/Azure/terraform-azurerm-avm-ptn-virtualwan/issues/201
reported:
  engine: terraform 1.13.3
  error: Reference to undeclared resource
config: |
  resource "null_resource" "new" {}

  moved {
    from = null_resource.old
    to   = null_resource.new
  }

  output "id" {
    value = null_resource.old.id
  }
expect:
  - summary: Reference to undeclared resource
    near: null_resource.old.id
fixed:
  main.tf: |
    resource "null_resource" "new" {}

    moved {
      from = null_resource.old
      to   = null_resource.new
    }

    output "id" {
      value = null_resource.new.id
    }
