# Terraform adds a false "Unknown variable" for `local`.
title: A dynamic block's iterator does not exist in its own `for_each`
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
reported:
  engine: terraform 0.12.6
  error: Unknown variable
config: |
  locals {
    sizes = { "/dev/sdf" = 20 }
  }

  resource "aws_instance" "worker" {
    ami           = "ami-1"
    instance_type = "t3.nano"

    dynamic "ebs_block_device" {
      for_each = [for size in local.sizes : { device = ebs_block_device.key, size = size }]
      content {
        device_name = ebs_block_device.value.device
        volume_size = ebs_block_device.value.size
      }
    }
  }
expect:
  - code: unknown-iterator
    near: ebs_block_device.key
fixed:
  main.tf: |
    locals {
      sizes = { "/dev/sdf" = 20 }
    }

    resource "aws_instance" "worker" {
      ami           = "ami-1"
      instance_type = "t3.nano"

      dynamic "ebs_block_device" {
        for_each = [for device, size in local.sizes : { device = device, size = size }]
        content {
          device_name = ebs_block_device.value.device
          volume_size = ebs_block_device.value.size
        }
      }
    }
