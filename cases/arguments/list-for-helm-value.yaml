title: A Helm `set` value is a string; a list goes in `set_list`
source: https://github.com/terraform-iaac/terraform-helm-nginx-controller/issues/16
reported:
  error: Incorrect attribute value type
config: |
  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"

    set = [{ name = "allowedRanges", value = ["192.0.2.0/24"] }]
  }
expect:
  - code: wrong-argument-type
    near: set = [
fixed:
  main.tf: |
    resource "helm_release" "ingress" {
      name  = "ingress"
      chart = "ingress-nginx"

      set_list = [{ name = "allowedRanges", value = ["192.0.2.0/24"] }]
    }
