title: An empty list converts beside lists of objects with optional attributes
source: https://github.com/hashicorp/terraform/issues/31924
reported:
  engine: terraform 1.3.1
  error: Invalid default value for module argument
config: |
  variable "groups" {
    type = list(object({
      rules = list(object({ name = string, port = optional(number, null) }))
    }))
    default = [{ rules = [{ name = "web", port = 80 }] }, { rules = [] }]
  }
expect: []
