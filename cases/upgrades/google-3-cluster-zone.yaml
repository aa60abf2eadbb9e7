title: google 3 replaced a cluster's `zone` with `location`
source: https://github.com/hashicorp/terraform-provider-google/issues/7381
reported:
  engine: terraform 0.13.3
  providers: {google: 3.41.0}
  error: Unsupported argument
config: |
  data "google_container_cluster" "main" {
    name = "main"
    zone = "europe-west1-b"
  }
expect:
  - code: unsupported-argument
    near: zone
fixed:
  main.tf: |
    data "google_container_cluster" "main" {
      name     = "main"
      location = "europe-west1-b"
    }
