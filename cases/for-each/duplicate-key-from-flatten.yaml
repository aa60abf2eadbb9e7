title: Items of a flattened list need a key that tells their owners apart
source: https://github.com/Terraform-VMWare-Modules/terraform-vsphere-vm/issues/77
reported:
  error: Duplicate object key
config: |
  locals {
    machines = [
      { disks = [{ label = "disk0", id = "a" }] },
      { disks = [{ label = "disk0", id = "b" }] },
    ]
    by_label = { for disk in flatten(local.machines[*].disks) : disk.label => disk.id }
  }
expect:
  - code: duplicate-object-key
    near: by_label
fixed:
  main.tf: |
    locals {
      machines = [
        { disks = [{ label = "disk0", id = "a" }] },
        { disks = [{ label = "disk0", id = "b" }] },
      ]
      by_label = { for disk in flatten(local.machines[*].disks) : disk.label => disk.id... }
    }
