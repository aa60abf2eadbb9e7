title: Terraform notices a resource that uses itself only when it plans
config: |
  resource "terraform_data" "node" {
    input = terraform_data.node.id
  }
expect:
  - code: self-reference
    severity: warning
    near: terraform_data.node.id
