title: google-beta is checked against google, with warnings
config: |
  resource "google_pubsub_topic" "events" {
    provider = google-beta
    name     = "events"
    lables   = { team = "data" }
  }
expect:
  - code: nearest-schema
  - code: unsupported-argument
    severity: warning
    near: lables
    message: may not for the newest version of hashicorp/google-beta
