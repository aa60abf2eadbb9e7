title: A dynamic block cannot generate resources
source: https://github.com/hashicorp/vscode-terraform/issues/1930
reported:
  engine: terraform 1.10.3
config: |
  dynamic "project" {
    for_each = ["web", "api"]
    content {
      resource "null_resource" "project" {}
    }
  }
expect:
  - summary: Unsupported block type
    near: dynamic "project"
fixed:
  main.tf: |
    resource "null_resource" "project" {
      for_each = toset(["web", "api"])
    }
