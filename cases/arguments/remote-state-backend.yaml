title: Remote state is read from a backend that exists
config: |
  data "terraform_remote_state" "network" {
    backend = "locale"
  }
expect:
  - code: invalid-backend
    near: locale
fixed:
  main.tf: |
    data "terraform_remote_state" "network" {
      backend = "local"
    }
