title: '`merge` joins maps; lists of objects are joined by `concat`'
source: https://github.com/milliHQ/terraform-aws-next-js/issues/66
reported:
  error: Error in function call
  status: reproduces
config: |
  output "backends" {
    value = merge(tolist([{ host = "a" }]), tolist([{ host = "b" }]))
  }
expect:
  - summary: Error in function call
    near: merge
fixed:
  main.tf: |
    output "backends" {
      value = concat(tolist([{ host = "a" }]), tolist([{ host = "b" }]))
    }
