title: terraform_data came with Terraform 1.4
target: terraform@1.3.9
config: |
  resource "terraform_data" "marker" {}
expect:
  - summary: Invalid resource type
    message: Terraform 1.4 brought
