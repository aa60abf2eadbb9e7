title: A data source that refers to a new resource is read at apply, so a count cannot come from it
stage: plan
config: |
  resource "null_resource" "setup" {}

  data "cloudinit_config" "boot" {
    gzip          = false
    base64_encode = false

    part {
      content = null_resource.setup.id
    }
  }

  resource "null_resource" "copy" {
    count = length(data.cloudinit_config.boot.rendered) > 0 ? 1 : 0
  }
expect:
  - code: invalid-count
    near: data.cloudinit_config.boot.rendered
