title: A CIDR block that is unknown until apply is not refused at plan, nor is a good one beside it
source: https://github.com/hashicorp/terraform/issues/13079
reported:
  engine: terraform 0.9.1
  error: '"ingress.0.cidr_blocks.1" must contain a valid CIDR, got error parsing: invalid CIDR address: ${var.test_ip}/32'
  status: unconfirmed
stage: plan
config: |
  variable "office_ip" {
    default = "203.0.113.9"
  }

  resource "aws_eip" "vpn" {}

  resource "aws_security_group" "admin" {
    ingress {
      protocol    = "tcp"
      from_port   = 22
      to_port     = 22
      cidr_blocks = ["${aws_eip.vpn.public_ip}/32", "${var.office_ip}/32"]
    }
  }
assert:
  - one(aws_security_group.admin.ingress).cidr_blocks[1] == "203.0.113.9/32"
expect: []
