title: A namespace's name has no capitals, which a plan checks for each instance
source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/819
reported:
  engine: terraform 0.12.24
  providers: {helm: 1.1.1, kubernetes: 1.11.1}
  status: unconfirmed
stage: plan
config: |
  variable "teams" {
    default = ["search", "dataScience", "web"]
  }

  resource "kubernetes_namespace_v1" "team" {
    count = length(var.teams)
    metadata {
      name = var.teams[count.index]
    }
  }
expect:
  - code: refused-value
    near: name = var.teams
fixed:
  main.tf: |
    variable "teams" {
      default = ["search", "dataScience", "web"]
    }

    resource "kubernetes_namespace_v1" "team" {
      count = length(var.teams)
      metadata {
        name = lower(var.teams[count.index])
      }
    }
