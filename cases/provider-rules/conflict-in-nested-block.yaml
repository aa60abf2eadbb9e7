title: A cluster's ranges are given by name or by size, not one in each way
source: https://github.com/hashicorp/terraform-provider-google/issues/20448
reported:
  error: Conflicting configuration arguments
  status: reproduces
config: |
  resource "google_container_cluster" "shared" {
    name               = "shared"
    initial_node_count = 1
    ip_allocation_policy {
      cluster_secondary_range_name = "pods"
      services_ipv4_cidr_block     = "/22"
    }
  }
expect:
  - code: conflicting-arguments
    near: cluster_secondary_range_name
  - code: conflicting-arguments
    near: services_ipv4_cidr_block
fixed:
  main.tf: |
    resource "google_container_cluster" "shared" {
      name               = "shared"
      initial_node_count = 1
      ip_allocation_policy {
        cluster_secondary_range_name  = "pods"
        services_secondary_range_name = "services"
      }
    }
