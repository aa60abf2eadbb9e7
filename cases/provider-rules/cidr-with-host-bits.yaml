title: A security group rule's CIDR block starts at its network's first address
source: https://github.com/hashicorp/terraform/issues/18798
reported:
  engine: terraform 0.11.8
  providers: {aws: 1.20.0}
  error: '"cidr_blocks.17" must contain a valid network CIDR'
  status: reworded
config: |
  resource "aws_security_group_rule" "partners" {
    security_group_id = "sg-1"
    type              = "ingress"
    protocol          = "tcp"
    from_port         = 22
    to_port           = 22
    cidr_blocks       = ["192.0.2.0/24", "198.51.100.77/28"]
  }
expect:
  - summary: '"198.51.100.77/28" is not a valid IPv4 CIDR block; did you mean "198.51.100.64/28"?'
    near: cidr_blocks
fixed:
  main.tf: |
    resource "aws_security_group_rule" "partners" {
      security_group_id = "sg-1"
      type              = "ingress"
      protocol          = "tcp"
      from_port         = 22
      to_port           = 22
      cidr_blocks       = ["192.0.2.0/24", "198.51.100.64/28"]
    }
known_gap: The validator refuses the block, but not under the provider's headline, which names the network.
