title: A quoted `iterator` is one error, with no false "Unknown variable" after it
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
reported:
  error: Invalid expression
schema:
  providers: {helm: 2.17.0}
config: |
  locals {
    labels = { team = "web" }
  }

  resource "helm_release" "dns" {
    name  = "dns"
    chart = "external-dns"

    dynamic "set" {
      for_each = local.labels
      iterator = "label"
      content {
        name  = "podLabels.${label.key}"
        value = label.value
      }
    }
  }
expect:
  - code: dynamic-iterator
    near: iterator = "label"
fixed:
  main.tf: |
    locals {
      labels = { team = "web" }
    }

    resource "helm_release" "dns" {
      name  = "dns"
      chart = "external-dns"

      dynamic "set" {
        for_each = local.labels
        iterator = label
        content {
          name  = "podLabels.${label.key}"
          value = label.value
        }
      }
    }
