title: A Helm release's name has at most 53 characters, also when it is put together from locals
source: https://github.com/hashicorp/terraform-provider-helm/issues/1224
reported:
  engine: terraform 1.5.5
  providers: {helm: 2.9.0}
  status: unconfirmed
config: |
  locals {
    stack = "warehouse-staging-europe-north"
  }

  resource "helm_release" "exporter" {
    name  = "${local.stack}-queue-metrics-exporter-2"
    chart = "exporter"
  }
expect:
  - code: refused-value
    near: local.stack
fixed:
  main.tf: |
    locals {
      stack = "warehouse-staging-europe-north"
    }

    resource "helm_release" "exporter" {
      name  = "${local.stack}-queue-exporter"
      chart = "exporter"
    }
