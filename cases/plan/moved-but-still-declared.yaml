title: What has moved cannot still be declared at its old address
stage: plan
config: |
  resource "null_resource" "old" {}
  resource "null_resource" "new" {}

  moved {
    from = null_resource.old
    to   = null_resource.new
  }
expect:
  - code: still-declared
    near: moved
fixed:
  main.tf: |
    resource "null_resource" "new" {}

    moved {
      from = null_resource.old
      to   = null_resource.new
    }
