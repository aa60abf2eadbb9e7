title: aws 5 moved a cluster's `capacity_providers` into a resource of their own
source: https://github.com/terraform-aws-modules/terraform-aws-atlantis/pull/347
reported:
  error: Unsupported argument
  status: reproduces
config: |
  resource "aws_ecs_cluster" "jobs" {
    name               = "jobs"
    capacity_providers = ["FARGATE"]
  }
expect:
  - summary: Unsupported argument
    near: capacity_providers
fixed:
  main.tf: |
    resource "aws_ecs_cluster" "jobs" {
      name = "jobs"
    }

    resource "aws_ecs_cluster_capacity_providers" "jobs" {
      cluster_name       = aws_ecs_cluster.jobs.name
      capacity_providers = ["FARGATE"]
    }
