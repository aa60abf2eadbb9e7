title: A `count` that is unknown until apply passes `validate`; only `plan` refuses it
source: https://github.com/cloudposse/terraform-aws-ecs-codepipeline/issues/141
reported:
  error: Invalid count argument
config: |
  resource "null_resource" "connection" {}

  resource "null_resource" "policy" {
    count = "${null_resource.connection.id == "" ? 0 : 1}"
  }
expect: []
