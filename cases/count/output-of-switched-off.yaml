title: An output cannot index a resource that a variable has switched off; `one` gives null
source: https://github.com/hashicorp/terraform/issues/23140
reported:
  engine: terraform 0.12.12
  error: Invalid index
  status: reproduces
stage: plan
config: |
  variable "with_cache" {
    default = false
  }

  resource "random_pet" "cache" {
    count = var.with_cache ? 1 : 0
  }

  output "cache" {
    value = random_pet.cache[0].id
  }
expect:
  - summary: Invalid index
    near: value =
fixed:
  main.tf: |
    variable "with_cache" {
      default = false
    }

    resource "random_pet" "cache" {
      count = var.with_cache ? 1 : 0
    }

    output "cache" {
      value = one(random_pet.cache[*].id)
    }
