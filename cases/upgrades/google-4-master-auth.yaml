title: google 4 dropped basic authentication from `master_auth`, and requires a block there
source: https://github.com/gruntwork-io/terraform-google-gke/issues/133
reported:
  providers: {google: 4.0.0}
  error: Insufficient client_certificate_config blocks
config: |
  resource "google_container_cluster" "main" {
    name = "main"

    master_auth {
      username = ""
    }
  }
expect:
  - code: unsupported-argument
    near: username
  - code: too-few-blocks
    near: master_auth
fixed:
  main.tf: |
    resource "google_container_cluster" "main" {
      name = "main"

      master_auth {
        client_certificate_config {
          issue_client_certificate = false
        }
      }
    }
