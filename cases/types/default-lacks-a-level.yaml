title: The default of a map of objects needs a key around each object
source: https://github.com/apigee/terraform-modules/issues/100
reported:
  error: Invalid default value for variable
config: |
  variable "instances" {
    type    = map(object({ region = string }))
    default = { region = "europe-west1" }
  }
expect:
  - summary: Invalid default value for variable
    near: default =
fixed:
  main.tf: |
    variable "instances" {
      type    = map(object({ region = string }))
      default = { main = { region = "europe-west1" } }
    }
