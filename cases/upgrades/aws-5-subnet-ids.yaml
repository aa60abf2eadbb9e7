title: aws 5 dropped the `aws_subnet_ids` data source
source: https://github.com/Dynatrace/ace-box/issues/499
reported:
  error: Invalid data source
config: |
  data "aws_subnet_ids" "all" {
    vpc_id = "vpc-1"
  }
expect:
  - summary: Invalid data source
    near: aws_subnet_ids
fixed:
  main.tf: |
    data "aws_subnets" "all" {
      filter {
        name   = "vpc-id"
        values = ["vpc-1"]
      }
    }
