title: A misspelt optional field is dropped without a word
config: |
  module "web" {
    source = "./web"
    probe  = { path = "/", timout = 5 }
  }
files:
  web/main.tf: |
    variable "probe" {
      type = object({ path = string, timeout = optional(number) })
    }
expect:
  - code: dropped-field
    severity: warning
    near: timout
fixed:
  main.tf: |
    module "web" {
      source = "./web"
      probe  = { path = "/", timeout = 5 }
    }
