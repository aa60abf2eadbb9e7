title: Brackets around a list make a list of lists, which 0.11 flattened
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
config: |
  locals {
    groups = ["sg-1", "sg-2"]
  }

  resource "aws_instance" "web" {
    ami                    = "ami-1"
    instance_type          = "t3.nano"
    vpc_security_group_ids = ["${local.groups}"]
  }
expect:
  - code: wrong-argument-type
    near: vpc_security_group_ids
fixed:
  main.tf: |
    locals {
      groups = ["sg-1", "sg-2"]
    }

    resource "aws_instance" "web" {
      ami                    = "ami-1"
      instance_type          = "t3.nano"
      vpc_security_group_ids = local.groups
    }
