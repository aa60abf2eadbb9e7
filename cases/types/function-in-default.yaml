title: A variable's default cannot call a function
source: https://github.com/pingcap/tidb-operator/issues/925
reported:
  error: Function calls not allowed
config: |
  variable "values" {
    default = file("values.yaml")
  }
files:
  values.yaml: |
    replicas: 1
expect:
  - summary: Function calls not allowed
    near: file(
fixed:
  main.tf: |
    variable "values" {
      default = null
    }

    locals {
      values = coalesce(var.values, file("values.yaml"))
    }
