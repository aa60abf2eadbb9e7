title: helm 3 turned `set` into a list, which `dynamic` cannot fill
source: https://github.com/terraform-google-modules/terraform-google-github-actions-runners/issues/218
reported:
  error: Unsupported block type
config: |
  variable "values" {
    type = map(string)
  }

  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"

    dynamic "set" {
      for_each = var.values
      content {
        name  = set.key
        value = set.value
      }
    }
  }
expect:
  - summary: Unsupported block type
    near: dynamic "set"
fixed:
  main.tf: |
    variable "values" {
      type = map(string)
    }

    resource "helm_release" "ingress" {
      name  = "ingress"
      chart = "ingress-nginx"

      set = [for name, value in var.values : { name = name, value = value }]
    }
