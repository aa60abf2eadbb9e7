title: A remote module that is not installed is a warning, and its outputs are unknown
config: |
  module "vpc" {
    source  = "terraform-aws-modules/vpc/aws"
    version = "~> 5.0"
    name    = "main"
  }

  output "subnet" {
    value = module.vpc.private_subnets[0]
  }
expect:
  - code: module-not-installed
    near: module "vpc"
