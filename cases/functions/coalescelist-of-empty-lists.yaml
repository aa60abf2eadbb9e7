title: '`coalescelist` fails when every list is empty, rather than give an empty one'
source: https://github.com/GoogleCloudPlatform/ai-infra-cluster-provisioning/issues/99
reported:
  error: Error in function call
  status: reproduces
stage: plan
config: |
  variable "pools" {
    type    = list(string)
    default = []
  }

  output "pools" {
    value = coalescelist(var.pools, [])
  }
expect:
  - summary: Error in function call
    near: coalescelist
fixed:
  main.tf: |
    variable "pools" {
      type    = list(string)
      default = []
    }

    output "pools" {
      value = try(coalescelist(var.pools, []), [])
    }
