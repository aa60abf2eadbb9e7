title: Naming the provisioner's type on `content` does not make it dynamic, and is no second error
source: https://github.com/hashicorp/terraform/issues/21425
tags: [core, dynamic-provisioner]
reported:
  engine: terraform 0.12.0
  providers: {aws: 2.11.0}
  error: Unsupported block type
config: |
  resource "null_resource" "announce" {
    dynamic provisioner {
      for_each = ["one", "two"]
      content local-exec {
        command = "echo ${provisioner.value}"
      }
    }
  }
expect:
  - code: dynamic-meta-block
    near: dynamic provisioner
fixed:
  main.tf: |
    resource "null_resource" "announce" {
      provisioner "local-exec" {
        command = "echo one"
      }

      provisioner "local-exec" {
        command = "echo two"
      }
    }
