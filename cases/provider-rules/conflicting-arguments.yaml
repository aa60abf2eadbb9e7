title: A security group rule has `self` or `cidr_blocks`, not both
source: https://github.com/hashicorp/terraform-provider-aws/issues/15606
reported:
  engine: terraform 0.12.29
  providers: {aws: 2.70.0}
  error: "'self': conflicts with 'cidr_blocks'"
config: |
  resource "aws_security_group_rule" "peers" {
    security_group_id = "sg-1"
    type              = "ingress"
    protocol          = "tcp"
    from_port         = 443
    to_port           = 443
    cidr_blocks       = ["192.0.2.0/24"]
    self              = true
  }
expect:
  - summary: Conflicting configuration arguments
    near: cidr_blocks
  - summary: Conflicting configuration arguments
    near: self
fixed:
  main.tf: |
    resource "aws_security_group_rule" "peers" {
      security_group_id = "sg-1"
      type              = "ingress"
      protocol          = "tcp"
      from_port         = 443
      to_port           = 443
      cidr_blocks       = ["192.0.2.0/24"]
    }
