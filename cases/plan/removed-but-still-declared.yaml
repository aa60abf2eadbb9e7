title: What has been removed cannot still be declared
stage: plan
config: |
  resource "null_resource" "old" {}

  removed {
    from = null_resource.old

    lifecycle {
      destroy = false
    }
  }
expect:
  - summary: Removed resource still exists
