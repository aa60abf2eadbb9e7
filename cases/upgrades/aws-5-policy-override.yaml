title: aws 5 keeps `override_json` in the schema of a policy document, but refuses any value
source: https://github.com/hashicorp/terraform-provider-aws/issues/32115
reported:
  engine: terraform 1.3.7
  error: Unsupported argument
config: |
  data "aws_iam_policy_document" "merged" {
    override_json = "{}"
  }
expect:
  - summary: 'expected "override_json" to be an empty string: got {}'
    near: override_json
  - summary: Argument is deprecated
    severity: warning
    near: override_json
fixed:
  main.tf: |
    data "aws_iam_policy_document" "merged" {
      override_policy_documents = ["{}"]
    }
