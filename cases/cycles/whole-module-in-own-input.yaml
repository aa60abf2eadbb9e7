title: A call may use one output of its own module, but not the module as a whole
config: |
  module "by_output" {
    source = "./echo"
    text   = module.by_output.fixed
  }

  module "as_whole" {
    source = "./echo"
    text   = keys(module.as_whole)[0]
  }
files:
  echo/main.tf: |
    variable "text" {}

    output "fixed" {
      value = "a"
    }
expect:
  - code: cycle
    near: keys(module.as_whole)
