title: A key in replace_triggered_by is each.key, never each.value
config: |
  resource "terraform_data" "disk" {
    for_each = toset(["a"])
  }

  resource "terraform_data" "node" {
    for_each = toset(["a"])
    lifecycle {
      replace_triggered_by = [terraform_data.disk[each.value]]
    }
  }
expect:
  - code: invalid-replace-trigger
    summary: Invalid each reference in replace_triggered_by expression
    near: each.value
fixed:
  main.tf: |
    resource "terraform_data" "disk" {
      for_each = toset(["a"])
    }

    resource "terraform_data" "node" {
      for_each = toset(["a"])
      lifecycle {
        replace_triggered_by = [terraform_data.disk[each.key]]
      }
    }
