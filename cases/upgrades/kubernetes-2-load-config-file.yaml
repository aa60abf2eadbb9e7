title: kubernetes 2 dropped the provider's `load_config_file`
source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1223
reported:
  engine: terraform 0.14.10
  providers: {kubernetes: 2.0.3}
  error: Unsupported argument
config: |
  provider "kubernetes" {
    host             = "https://cluster.example.com"
    load_config_file = false
  }

  data "kubernetes_all_namespaces" "all" {}
expect:
  - code: unsupported-argument
    near: load_config_file
fixed:
  main.tf: |
    provider "kubernetes" {
      host = "https://cluster.example.com"
    }

    data "kubernetes_all_namespaces" "all" {}
