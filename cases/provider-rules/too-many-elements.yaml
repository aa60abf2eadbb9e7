title: A transit gateway takes five CIDR blocks and no more, which its schema does not say
source: https://github.com/hashicorp/terraform-provider-aws/issues/25316
reported:
  engine: terraform 1.1.19
  error: Too many list items
  status: not-reproduced
config: |
  resource "aws_ec2_transit_gateway" "five" {
    transit_gateway_cidr_blocks = [for n in range(5) : "10.${n}.0.0/24"]
  }

  resource "aws_ec2_transit_gateway" "six" {
    transit_gateway_cidr_blocks = [for n in range(6) : "10.${n}.0.0/24"]
  }
expect:
  - code: refused-number-of-elements
    near: range(6)
fixed:
  main.tf: |
    resource "aws_ec2_transit_gateway" "five" {
      transit_gateway_cidr_blocks = [for n in range(5) : "10.${n}.0.0/24"]
    }

    resource "aws_ec2_transit_gateway" "six" {
      transit_gateway_cidr_blocks = [for n in range(5) : "10.${n}.0.0/24"]
    }
