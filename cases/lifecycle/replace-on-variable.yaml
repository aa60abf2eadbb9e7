title: replace_triggered_by names resources only
source: https://github.com/hashicorp/terraform/issues/31685
config: |
  variable "release" {}

  resource "terraform_data" "node" {
    lifecycle {
      replace_triggered_by = [var.release]
    }
  }
expect:
  - code: invalid-replace-trigger
    summary: Invalid reference in replace_triggered_by expression
    near: var.release
  - code: invalid-replace-trigger
    summary: Invalid replace_triggered_by expression
    near: var.release
fixed:
  main.tf: |
    variable "release" {}

    resource "terraform_data" "trigger" {
      input = var.release
    }

    resource "terraform_data" "node" {
      lifecycle {
        replace_triggered_by = [terraform_data.trigger]
      }
    }
