title: An input that the module no longer declares is an error
source: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/417
reported:
  engine: terraform 0.12.2
  error: Unsupported argument
config: |
  module "cluster" {
    source       = "./cluster"
    workers      = ["small", "large"]
    worker_count = 2
  }
files:
  cluster/main.tf: |
    variable "workers" {}
expect:
  - summary: Unsupported argument
    near: worker_count
fixed:
  main.tf: |
    module "cluster" {
      source  = "./cluster"
      workers = ["small", "large"]
    }
