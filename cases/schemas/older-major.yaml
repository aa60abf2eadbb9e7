title: A constraint on an older major version chooses its last release, whose findings are errors
config: |
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = "~> 2.0" }
    }
  }

  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"
    wiat  = true

    set {
      name  = "replicas"
      value = "2"
    }
  }
expect:
  - code: unsupported-argument
    severity: error
    near: wiat
