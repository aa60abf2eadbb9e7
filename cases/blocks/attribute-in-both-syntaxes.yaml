title: An attribute is written as an argument or as blocks, not as both
config: |
  resource "aws_security_group" "web" {
    egress = []
    egress {
      from_port = 0
      to_port   = 0
      protocol  = "-1"
    }
  }
expect:
  - code: argument-written-as-block
    near: egress {
fixed:
  main.tf: |
    resource "aws_security_group" "web" {
      egress {
        from_port = 0
        to_port   = 0
        protocol  = "-1"
      }
    }
