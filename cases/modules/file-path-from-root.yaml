title: A relative path in a module starts at the root, unless it begins with `path.module`
source: https://github.com/equinix/terraform-equinix-metal-anthos-on-baremetal/pull/49
reported:
  error: Invalid function argument
  status: reproduces
config: |
  module "boot" {
    source = "./boot"
  }
files:
  boot/main.tf: |
    output "script" {
      value = file("start.sh")
    }
  boot/start.sh: |
    echo started
expect:
  - summary: Invalid function argument
    near: file(
fixed:
  boot/main.tf: |
    output "script" {
      value = file("${path.module}/start.sh")
    }
