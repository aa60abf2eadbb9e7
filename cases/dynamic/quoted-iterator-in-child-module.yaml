title: A quoted `iterator` in a child module is reported there, and `for_each` is not blamed
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
reported:
  engine: terraform 0.12.12
  providers: {vsphere: 1.13.0}
  error: Unknown variable
schema:
  inline:
    resource_schemas:
      vsphere_virtual_machine:
        block:
          attributes:
            name: {type: string, required: true}
          block_types:
            disk:
              nesting_mode: list
              block:
                attributes:
                  label: {type: string, required: true}
                  size: {type: number, optional: true}
    data_source_schemas:
      vsphere_virtual_machine:
        block:
          attributes:
            name: {type: string, required: true}
            disks: {type: [list, [object, {size: number}]], computed: true}
config: |
  module "vm" {
    source = "./vm"
  }
files:
  vm/main.tf: |
    data "vsphere_virtual_machine" "image" {
      name = "base"
    }

    resource "vsphere_virtual_machine" "clone" {
      name = "clone"

      dynamic "disk" {
        for_each = data.vsphere_virtual_machine.image.disks
        iterator = "original"
        content {
          label = "disk${original.key}"
          size  = original.value.size
        }
      }
    }
expect:
  - code: dynamic-iterator
    file: vm/main.tf
    near: iterator = "original"
fixed:
  vm/main.tf: |
    data "vsphere_virtual_machine" "image" {
      name = "base"
    }

    resource "vsphere_virtual_machine" "clone" {
      name = "clone"

      dynamic "disk" {
        for_each = data.vsphere_virtual_machine.image.disks
        iterator = original
        content {
          label = "disk${original.key}"
          size  = original.value.size
        }
      }
    }
