title: Defaults inside an optional object do not bring that object into being
source: https://github.com/hashicorp/terraform/issues/32291
reported:
  engine: terraform 1.3.4
config: |
  module "dns" {
    source = "./dns"
    dns    = {}
  }
files:
  dns/main.tf: |
    variable "dns" {
      type = object({
        ingress = optional(object({ namespace = optional(string, "default") }))
      })

      validation {
        condition     = var.dns.ingress.namespace != ""
        error_message = "The namespace may not be empty."
      }
    }
expect:
  - code: access-to-null
    file: dns/main.tf
    near: condition
fixed:
  dns/main.tf: |
    variable "dns" {
      type = object({
        ingress = optional(object({ namespace = optional(string, "default") }), {})
      })

      validation {
        condition     = var.dns.ingress.namespace != ""
        error_message = "The namespace may not be empty."
      }
    }
