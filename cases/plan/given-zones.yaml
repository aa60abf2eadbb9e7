title: Given values of a data source reach each instance, through an alias and into a child module
stage: plan
config: |
  provider "aws" {
    alias  = "west"
    region = "eu-west-1"
  }

  variable "zones" {
    type = number
  }

  data "aws_availability_zones" "all" {
    provider = aws.west
  }

  module "network" {
    source = "./network"
    zones  = slice(data.aws_availability_zones.all.names, 0, var.zones)
  }

  output "subnets" {
    value = module.network.zones
  }
files:
  network/main.tf: |
    variable "zones" {
      type = list(string)
    }

    resource "aws_subnet" "private" {
      for_each          = toset(var.zones)
      vpc_id            = "vpc-1"
      availability_zone = each.key
    }

    output "zones" {
      value = [for subnet in aws_subnet.private : subnet.availability_zone]
    }
vars: {zones: 2}
given:
  data.aws_availability_zones.all: {names: [a, b, c]}
assert:
  - output.subnets == ["a", "b"]
expect: []
