title: Inside `content`, one element is `ITERATOR.value`, not the whole collection
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
config: |
  locals {
    devices = ["/dev/sdf"]
  }

  resource "aws_instance" "worker" {
    ami           = "ami-1"
    instance_type = "t3.nano"

    dynamic "ebs_block_device" {
      for_each = local.devices
      content {
        device_name = local.devices
      }
    }
  }
expect:
  - code: wrong-argument-type
    near: local.devices
fixed:
  main.tf: |
    locals {
      devices = ["/dev/sdf"]
    }

    resource "aws_instance" "worker" {
      ami           = "ami-1"
      instance_type = "t3.nano"

      dynamic "ebs_block_device" {
        for_each = local.devices
        content {
          device_name = ebs_block_device.value
        }
      }
    }
