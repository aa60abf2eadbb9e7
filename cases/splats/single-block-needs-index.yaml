title: A block that may appear only once is still a list
source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/157
reported:
  engine: terraform 0.11.7
  providers: {kubernetes: 1.1.0}
  error: does not have attribute 'metadata.name'
config: |
  resource "kubernetes_namespace_v1" "staging" {
    metadata {
      name = "staging"
    }
  }

  output "namespace" {
    value = kubernetes_namespace_v1.staging.metadata.name
  }
expect:
  - code: invalid-block-access
    summary: Invalid operation
    near: metadata.name
fixed:
  main.tf: |
    resource "kubernetes_namespace_v1" "staging" {
      metadata {
        name = "staging"
      }
    }

    output "namespace" {
      value = kubernetes_namespace_v1.staging.metadata[0].name
    }
