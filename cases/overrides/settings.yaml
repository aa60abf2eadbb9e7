title: An override replaces the version constraint, and a cloud block replaces a backend
files:
  main.tf: |
    terraform {
      required_version = "< 1.0"
      backend "etcd" {}
    }
  override.tf: |
    terraform {
      required_version = ">= 1.0"
      cloud {}
    }
expect: []
