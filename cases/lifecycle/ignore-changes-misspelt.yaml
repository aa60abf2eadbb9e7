title: '`ignore_changes` names attributes of the resource'
config: |
  resource "terraform_data" "node" {
    lifecycle {
      ignore_changes = [inputs]
    }
  }
expect:
  - code: unsupported-attribute
    near: inputs
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      lifecycle {
        ignore_changes = [input]
      }
    }
