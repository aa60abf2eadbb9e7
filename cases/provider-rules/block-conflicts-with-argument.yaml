title: A block can conflict with an argument, even when the block is empty
source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/349
config: |
  resource "google_container_cluster" "edge" {
    name               = "edge"
    initial_node_count = 1
    cluster_ipv4_cidr  = "10.32.0.0/14"
    ip_allocation_policy {}
  }
expect:
  - code: conflicting-arguments
    near: cluster_ipv4_cidr
  - code: conflicting-arguments
    near: resource "google_container_cluster"
fixed:
  main.tf: |
    resource "google_container_cluster" "edge" {
      name               = "edge"
      initial_node_count = 1
      ip_allocation_policy {
        cluster_ipv4_cidr_block = "10.32.0.0/14"
      }
    }
