title: Nested blocks that form a set cannot be indexed
source: https://github.com/hashicorp/terraform/issues/30704
reported:
  engine: terraform 1.1.7
  error: Cannot index a set value
config: |
  resource "aws_instance" "web" {
    ami           = "ami-1"
    instance_type = "t3.nano"
  }

  output "volume" {
    value = aws_instance.web.ebs_block_device[0].volume_id
  }
expect:
  - summary: Cannot index a set value
    near: ebs_block_device[0]
fixed:
  main.tf: |
    resource "aws_instance" "web" {
      ami           = "ami-1"
      instance_type = "t3.nano"
    }

    output "volume" {
      value = one(aws_instance.web.ebs_block_device).volume_id
    }
