title: A role's trust policy may start with spaces, as an indented heredoc does
source: https://github.com/aws-samples/aws-sam-terraform-examples/issues/16
reported:
  error: '"assume_role_policy" contains an invalid JSON policy: leading space characters are not allowed'
  status: unconfirmed
config: |
  resource "aws_iam_role" "worker" {
    assume_role_policy = <<JSON
      {"Version": "2012-10-17", "Statement": []}
    JSON
  }
expect: []
