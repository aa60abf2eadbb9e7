title: A resource that is not enabled is null, and one that is has no key
stage: plan
target: opentofu@1.11.5
config: |
  variable "backups" {
    default = false
  }

  resource "terraform_data" "backup" {
    lifecycle {
      enabled = var.backups
    }
  }

  resource "terraform_data" "notice" {
    input = "no backups"
    lifecycle {
      enabled = !var.backups
    }
  }
assert:
  - terraform_data.backup == null
  - terraform_data.notice.input == "no backups"
expect: []
