title: A Helm `set` value may be null
source: https://github.com/hashicorp/terraform-provider-helm/issues/1570
reported:
  engine: terraform 1.10.4
  providers: {helm: 3.0.0-pre1}
  error: Missing Configuration for Required Attribute
config: |
  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"

    set = [{ name = "securityContext.runAsUser", value = null }]
  }
expect: []
