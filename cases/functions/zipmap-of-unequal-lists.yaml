title: '`zipmap` needs as many keys as the resource has instances'
source: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/23
reported:
  error: Error in function call
  status: reproduces
stage: plan
config: |
  variable "names" {
    default = ["north", "south"]
  }

  resource "random_pet" "site" {
    count = 3
  }

  output "sites" {
    value = zipmap(var.names, random_pet.site[*].id)
  }
expect:
  - summary: Error in function call
    near: zipmap
fixed:
  main.tf: |
    variable "names" {
      default = ["north", "south"]
    }

    resource "random_pet" "site" {
      count = length(var.names)
    }

    output "sites" {
      value = zipmap(var.names, random_pet.site[*].id)
    }
