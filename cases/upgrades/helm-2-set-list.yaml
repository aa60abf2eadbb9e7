title: The `set = [...]` of helm 3's documentation does not work on helm 2
source: https://github.com/hashicorp/terraform-provider-helm/issues/1773
reported:
  error: Unsupported argument
schema:
  providers: {helm: 2.17.0}
config: |
  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"

    set = [{ name = "service.type", value = "ClusterIP" }]
  }
expect:
  - code: block-written-as-argument
    near: set = [
fixed:
  main.tf: |
    resource "helm_release" "ingress" {
      name  = "ingress"
      chart = "ingress-nginx"

      set {
        name  = "service.type"
        value = "ClusterIP"
      }
    }
