title: google 3 replaced `is_live` in a bucket's lifecycle rule, and `null` does not hide it
source: https://github.com/terraform-google-modules/terraform-google-vault/issues/117
reported:
  providers: {google: 3.41.0}
  error: Unsupported argument
config: |
  resource "google_storage_bucket" "backups" {
    name     = "example-backups"
    location = "EU"

    lifecycle_rule {
      action {
        type = "Delete"
      }

      condition {
        age     = 30
        is_live = null
      }
    }
  }
expect:
  - code: unsupported-argument
    near: is_live
fixed:
  main.tf: |
    resource "google_storage_bucket" "backups" {
      name     = "example-backups"
      location = "EU"

      lifecycle_rule {
        action {
          type = "Delete"
        }

        condition {
          age        = 30
          with_state = null
        }
      }
    }
