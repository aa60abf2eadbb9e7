title: The `content` block of a dynamic block takes no label
source: https://github.com/hashicorp/terraform/issues/21425
tags: [core, dynamic-provisioner]
config: |
  resource "aws_instance" "gateway" {
    ami           = "ami-1"
    instance_type = "t3.nano"

    dynamic "ebs_block_device" {
      for_each = ["/dev/sdf", "/dev/sdg"]
      content "disk" {
        device_name = ebs_block_device.value
      }
    }
  }
expect:
  - code: wrong-block-labels
    near: content "disk"
fixed:
  main.tf: |
    resource "aws_instance" "gateway" {
      ami           = "ami-1"
      instance_type = "t3.nano"

      dynamic "ebs_block_device" {
        for_each = ["/dev/sdf", "/dev/sdg"]
        content {
          device_name = ebs_block_device.value
        }
      }
    }
