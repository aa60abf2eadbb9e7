title: A nested attribute type requires its required fields, and drops unknown ones
config: |
  resource "helm_release" "web" {
    name  = "web"
    chart = "web"
    set   = [{ value = "2" }]

    set_list = [{ name = "hosts", value = ["a"], type = "auto" }]
  }
expect:
  - code: wrong-argument-type
    near: set   =
  - code: dropped-field
    severity: warning
    near: auto
fixed:
  main.tf: |
    resource "helm_release" "web" {
      name  = "web"
      chart = "web"
      set   = [{ name = "replicas", value = "2" }]

      set_list = [{ name = "hosts", value = ["a"] }]
    }
