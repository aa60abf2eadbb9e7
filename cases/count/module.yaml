title: A module call may have `count`
source: https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/40
reported:
  error: '"count" is not a valid argument'
config: |
  module "server" {
    source = "./server"
    count  = 2
  }
files:
  server/main.tf: |
    resource "null_resource" "this" {}
expect: []
