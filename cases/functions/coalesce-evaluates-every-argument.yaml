title: '`coalesce` evaluates its fallback even when the first value is set; a conditional does not'
source: https://github.com/oci-landing-zones/terraform-oci-core-landingzone/issues/38
reported:
  error: Error in function call
  status: reproduces
stage: plan
config: |
  variable "network" {
    default = "10.9.0.0/26"
  }

  variable "admin_range" {
    default = null
  }

  output "admin_range" {
    value = coalesce(var.admin_range, cidrsubnet(var.network, 8, 1))
  }
vars: {admin_range: 10.9.0.0/29}
assert:
  - output.admin_range == "10.9.0.0/29"
expect:
  - summary: Error in function call
    near: coalesce
fixed:
  main.tf: |
    variable "network" {
      default = "10.9.0.0/26"
    }

    variable "admin_range" {
      default = null
    }

    output "admin_range" {
      value = var.admin_range != null ? var.admin_range : cidrsubnet(var.network, 8, 1)
    }
