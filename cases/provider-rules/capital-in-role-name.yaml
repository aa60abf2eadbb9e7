title: A cluster role's name may have capitals and colons, unlike most Kubernetes names
source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/324
reported:
  engine: terraform 0.11.11
  providers: {kubernetes: 1.5.1}
  error: a DNS-1123 subdomain must consist of lower case alphanumeric characters
  status: unconfirmed
config: |
  resource "kubernetes_cluster_role_v1" "nodes" {
    metadata {
      name = "ops:nodeViewer"
    }
    rule {
      api_groups = [""]
      resources  = ["nodes"]
      verbs      = ["list"]
    }
  }
expect: []
