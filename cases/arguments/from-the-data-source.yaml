title: An argument of a data source need not exist on the resource of the same name
source: https://github.com/hashicorp/terraform/issues/11900
reported:
  engine: terraform 0.8.6
  error: 'invalid or unknown key: default_for_az'
config: |
  resource "aws_subnet" "main" {
    vpc_id         = "vpc-1"
    cidr_block     = "10.1.0.0/20"
    default_for_az = true
  }
expect:
  - code: unsupported-argument
    near: default_for_az
fixed:
  main.tf: |
    resource "aws_subnet" "main" {
      vpc_id     = "vpc-1"
      cidr_block = "10.1.0.0/20"
    }
