title: Mistakes of different stages and files are all found in one run
config: |
  variable "port" {
    type    = number
    default = "http"
  }

  resource "random_pet" "name" {
    lenght = var.port
  }
files:
  outputs.tf: |
    output "name" {
      value = random_pet.name.ids
    }

    output "rest" {
      value = upper(local.missing)
    }
expect:
  - code: invalid-default
    near: default = "http"
  - code: unsupported-argument
    near: lenght
  - code: unsupported-attribute
    near: random_pet.name.ids
  - code: undeclared-local
    near: local.missing
