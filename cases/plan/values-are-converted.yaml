title: A value takes its variable's type, the defaults of optional attributes, and the default in place of null
stage: plan
config: |
  variable "service" {
    type = object({
      port     = number
      protocol = optional(string, "tcp")
      path     = optional(string)
    })
  }

  variable "replicas" {
    type     = number
    default  = 2
    nullable = false
  }

  variable "note" {
    type    = string
    default = "none"
  }
vars:
  service: {port: "80"}
  replicas: null
  note: null
assert:
  - var.service.port == 80
  - var.service.protocol == "tcp"
  - var.service.path == null
  - var.replicas == 2
  - var.note == null
expect: []
