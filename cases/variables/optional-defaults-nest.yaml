title: Defaults are filled in at every depth, for missing and for null attributes
files:
  main.tf: |
    module "app" {
      source   = "./app"
      services = { web = {}, api = { probe = null } }
    }
  app/main.tf: |
    variable "services" {
      type = map(object({
        probe = optional(object({ retries = optional(number, 3) }), {})
      }))
      validation {
        condition     = var.services.web.probe.retries + var.services.api.probe.retries == 6
        error_message = "The defaults were not applied."
      }
    }
expect: []
