title: '`split` of an empty string gives one empty element, which is no CIDR block'
source: https://github.com/terraform-aws-modules/terraform-aws-security-group/issues/276
reported:
  engine: terraform 1.3.6
  error: '"" is not a valid CIDR block'
config: |
  resource "aws_security_group_rule" "office" {
    security_group_id = "sg-1"
    type              = "ingress"
    protocol          = "tcp"
    from_port         = 443
    to_port           = 443
    cidr_blocks       = ["192.0.2.0/24"]
    ipv6_cidr_blocks  = split(",", "")
  }
expect:
  - summary: '"" is not a valid CIDR block: invalid CIDR address: '
    near: ipv6_cidr_blocks
fixed:
  main.tf: |
    resource "aws_security_group_rule" "office" {
      security_group_id = "sg-1"
      type              = "ingress"
      protocol          = "tcp"
      from_port         = 443
      to_port           = 443
      cidr_blocks       = ["192.0.2.0/24"]
      ipv6_cidr_blocks  = compact(split(",", ""))
    }
