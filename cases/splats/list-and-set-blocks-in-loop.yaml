title: Inside a `for`, a list of blocks can be indexed and a set of them cannot
source: https://github.com/hashicorp/terraform/issues/24527
reported:
  engine: terraform 0.12.24
  providers: {aws: 2.54.0}
  error: Invalid index
config: |
  resource "aws_instance" "web" {
    ami           = "ami-1"
    instance_type = "t3.nano"
  }

  output "sizes" {
    value = [for server in [aws_instance.web] : {
      root = server.root_block_device[0].volume_size
      data = server.ebs_block_device[0].volume_size
    }]
  }
expect:
  - code: invalid-index
    near: ebs_block_device[0]
fixed:
  main.tf: |
    resource "aws_instance" "web" {
      ami           = "ami-1"
      instance_type = "t3.nano"
    }

    output "sizes" {
      value = [for server in [aws_instance.web] : {
        root = server.root_block_device[0].volume_size
        data = server.ebs_block_device[*].volume_size
      }]
    }
