title: One object is not a set of rules
source: https://github.com/terranix/terranix/issues/39
reported:
  error: Incorrect attribute value type
config: |
  resource "aws_security_group" "web" {
    name = "web"

    egress = {
      from_port = 0
      to_port   = 0
      protocol  = "-1"
    }
  }
expect:
  - code: wrong-argument-type
    near: egress = {
fixed:
  main.tf: |
    resource "aws_security_group" "web" {
      name = "web"

      egress {
        from_port = 0
        to_port   = 0
        protocol  = "-1"
      }
    }
