title: The value of enabled must be known in the plan
stage: plan
target: opentofu@1.11.5
config: |
  resource "terraform_data" "first" {}

  resource "terraform_data" "second" {
    lifecycle {
      enabled = terraform_data.first.id != ""
    }
  }
expect:
  - code: invalid-enabled
    line: 5
