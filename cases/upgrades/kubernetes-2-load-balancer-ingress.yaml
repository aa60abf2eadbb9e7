title: kubernetes 2 moved a service's address under `status`
source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1123
reported:
  engine: terraform 0.12.30
  providers: {kubernetes: 2.0.0}
config: |
  data "kubernetes_service_v1" "web" {
    metadata {
      name = "web"
    }
  }

  output "host" {
    value = data.kubernetes_service_v1.web.load_balancer_ingress[0].hostname
  }
expect:
  - code: unsupported-attribute
    near: load_balancer_ingress
fixed:
  main.tf: |
    data "kubernetes_service_v1" "web" {
      metadata {
        name = "web"
      }
    }

    output "host" {
      value = data.kubernetes_service_v1.web.status[0].load_balancer[0].ingress[0].hostname
    }
