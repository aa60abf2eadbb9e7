title: A map inside a nested block needs its equals sign since 0.12
source: https://github.com/hashicorp/terraform/issues/22013
reported:
  engine: terraform 0.12.3
  providers: {kubernetes: 1.8.0}
  error: Unsupported block type
config: |
  resource "kubernetes_service_v1" "web" {
    metadata {
      name = "web"
    }

    spec {
      selector {
        app = "web"
      }
    }
  }
expect:
  - code: argument-written-as-block
    near: selector {
fixed:
  main.tf: |
    resource "kubernetes_service_v1" "web" {
      metadata {
        name = "web"
      }

      spec {
        selector = {
          app = "web"
        }
      }
    }
