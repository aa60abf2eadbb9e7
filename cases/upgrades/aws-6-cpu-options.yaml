title: aws 6 moved an instance's core count into `cpu_options`
source: https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/438
reported:
  engine: terraform 1.12.1
  providers: {aws: 6.0.0}
config: |
  resource "aws_instance" "worker" {
    ami           = "ami-1"
    instance_type = "c5.xlarge"

    cpu_core_count = 2
  }
expect:
  - code: unsupported-argument
    near: cpu_core_count
fixed:
  main.tf: |
    resource "aws_instance" "worker" {
      ami           = "ami-1"
      instance_type = "c5.xlarge"

      cpu_options {
        core_count = 2
      }
    }
