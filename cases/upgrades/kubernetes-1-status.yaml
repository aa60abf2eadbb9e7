title: The `status` of kubernetes 2's documentation does not exist on kubernetes 1
source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1151
reported:
  engine: terraform 0.14.6
  providers: {kubernetes: 1.13.3}
  error: Unsupported attribute
schema:
  providers: {kubernetes: 1.13.3}
config: |
  data "kubernetes_service" "web" {
    metadata {
      name = "web"
    }
  }

  output "host" {
    value = data.kubernetes_service.web.status[0].load_balancer[0].ingress[0].hostname
  }
expect:
  - code: unsupported-attribute
    near: .status
fixed:
  main.tf: |
    data "kubernetes_service" "web" {
      metadata {
        name = "web"
      }
    }

    output "host" {
      value = data.kubernetes_service.web.load_balancer_ingress[0].hostname
    }
