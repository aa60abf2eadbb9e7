title: The keys of for_each must be known at plan, though its values need not be
stage: plan
config: |
  resource "null_resource" "disk" {}

  resource "null_resource" "backup" {
    for_each = toset([null_resource.disk.id])
  }
expect:
  - summary: Invalid for_each argument
    near: toset([null_resource.disk.id])
fixed:
  main.tf: |
    resource "null_resource" "disk" {}

    resource "null_resource" "backup" {
      for_each = { disk = null_resource.disk.id }
    }
assert:
  - keys(null_resource.backup) == ["disk"]
