title: A data source with `count` needs an index before its attribute
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
config: |
  data "google_compute_image" "os" {
    count  = 2
    family = "debian-12"
  }

  output "image" {
    value = "${data.google_compute_image.os.self_link}"
  }
expect:
  - code: missing-instance-key
    summary: Missing resource instance key
    near: data.google_compute_image.os.self_link
fixed:
  main.tf: |
    data "google_compute_image" "os" {
      count  = 2
      family = "debian-12"
    }

    output "image" {
      value = data.google_compute_image.os[0].self_link
    }
