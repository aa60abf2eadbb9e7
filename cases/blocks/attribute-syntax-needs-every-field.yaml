title: In attribute syntax, each rule of a security group must give every field
source: https://github.com/hashicorp/terraform-provider-aws/issues/20599
reported:
  error: Incorrect attribute value type
config: |
  resource "aws_security_group" "web" {
    name = "web"

    ingress = [{
      from_port   = 443
      to_port     = 443
      protocol    = "tcp"
      cidr_blocks = ["192.0.2.0/24"]
    }]
  }
expect:
  - code: wrong-argument-type
    near: ingress = [
fixed:
  main.tf: |
    resource "aws_security_group" "web" {
      name = "web"

      ingress {
        from_port   = 443
        to_port     = 443
        protocol    = "tcp"
        cidr_blocks = ["192.0.2.0/24"]
      }
    }
