title: An override needs something to override
files:
  main.tf: |
    resource "terraform_data" "node" {}
  test_override.tf: |
    resource "terraform_data" "nodes" {
      input = 1
    }
expect:
  - code: nothing-to-override
    near: nodes
fixed:
  test_override.tf: |
    resource "terraform_data" "node" {
      input = 1
    }
