title: Remote state is read from a backend that exists
config: |
  data "terraform_remote_state" "network" {
    backend = "gs"
  }
expect:
  - code: invalid-backend
    near: gs
fixed:
  main.tf: |
    data "terraform_remote_state" "network" {
      backend = "gcs"
    }
