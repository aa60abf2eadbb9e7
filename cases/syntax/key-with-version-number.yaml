title: A key with a dot and digits before more text needs quotes
source: https://github.com/hashicorp/hcl2/issues/55
reported:
  engine: terraform 0.12.0
  error: Missing key/value separator
  status: reproduces
config: |
  locals {
    images = {
      alpine_3.19_arm = "image-1"
    }
  }
expect:
  - summary: Missing key/value separator
    near: alpine
fixed:
  main.tf: |
    locals {
      images = {
        "alpine_3.19_arm" = "image-1"
      }
    }
