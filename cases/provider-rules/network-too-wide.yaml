title: A VPC's network has a prefix of 16 to 28 bits
source: https://github.com/hashicorp/terraform/issues/19452
reported:
  engine: terraform 0.11.10
  providers: {aws: 1.46.0}
  status: unconfirmed
config: |
  resource "aws_vpc" "campus" {
    cidr_block = "172.16.0.0/12"
  }
expect:
  - summary: 'expected "cidr_block" to contain a network Value with between 16 and 28 significant bits, got: 12'
    near: cidr_block
fixed:
  main.tf: |
    resource "aws_vpc" "campus" {
      cidr_block = "172.16.0.0/16"
    }
