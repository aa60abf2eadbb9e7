title: An argument that is `false` counts as set, and conflicts; one that is null does not
source: https://github.com/hashicorp/terraform-provider-google/issues/20991
reported:
  engine: terraform 1.10.2
  providers: {google: 6.17.0}
  error: Conflicting configuration arguments
  status: reproduces
config: |
  resource "google_container_cluster" "batch" {
    name                     = "batch"
    initial_node_count       = 1
    enable_autopilot         = false
    remove_default_node_pool = true
  }
expect:
  - code: conflicting-arguments
    near: remove_default_node_pool
fixed:
  main.tf: |
    resource "google_container_cluster" "batch" {
      name                     = "batch"
      initial_node_count       = 1
      enable_autopilot         = null
      remove_default_node_pool = true
    }
