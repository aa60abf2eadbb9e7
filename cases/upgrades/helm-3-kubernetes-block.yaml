title: helm 3 turned the provider's `kubernetes` block into an argument
source: https://github.com/hashicorp/terraform-provider-helm/issues/1637
reported:
  engine: terraform 1.11.2
  providers: {helm: 3.0.0}
  error: Unsupported block type
config: |
  provider "helm" {
    kubernetes {
      config_path = "~/.kube/config"
    }
  }

  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"
  }
expect:
  - code: argument-written-as-block
    near: kubernetes {
fixed:
  main.tf: |
    provider "helm" {
      kubernetes = {
        config_path = "~/.kube/config"
      }
    }

    resource "helm_release" "ingress" {
      name  = "ingress"
      chart = "ingress-nginx"
    }
