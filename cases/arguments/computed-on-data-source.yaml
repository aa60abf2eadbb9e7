title: A data source's results cannot be given as its filters
source: https://github.com/hashicorp/web-unified-docs/issues/791
reported:
  engine: terraform 0.14.6
  error: Computed attributes cannot be set
config: |
  data "aws_instance" "web" {
    instance_type = "t3.small"
  }
expect:
  - code: computed-only-argument
    near: instance_type =
fixed:
  main.tf: |
    data "aws_instance" "web" {
      filter {
        name   = "instance-type"
        values = ["t3.small"]
      }
    }
