title: A set has no first element, though a splat of it does
source: https://github.com/hashicorp/terraform/issues/27949
reported:
  error: Invalid index
config: |
  locals {
    devices  = toset([{ name = "/dev/xvda" }])
    by_splat = local.devices.*.name[0]
    by_index = local.devices[0].name
  }
expect:
  - code: invalid-index
    near: local.devices[0]
fixed:
  main.tf: |
    locals {
      devices  = toset([{ name = "/dev/xvda" }])
      by_splat = local.devices.*.name[0]
      by_index = one(local.devices).name
    }
