title: A module can deprecate its variables and outputs
config: |
  module "web" {
    source = "./web"
    size   = 1
  }

  output "host" {
    value = module.web.host
  }
files:
  web/main.tf: |
    variable "size" {
      default    = null
      deprecated = "It has no effect."
    }

    output "host" {
      value      = "web"
      deprecated = "Use DNS."
    }
expect:
  - code: deprecated
    severity: warning
    near: size   = 1
  - code: deprecated
    severity: warning
    near: module.web.host
