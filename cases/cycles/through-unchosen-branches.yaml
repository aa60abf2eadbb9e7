title: References count towards a cycle even in branches that exclude each other
source: https://github.com/hashicorp/terraform-provider-aws/issues/34871
reported:
  error: Cycle
config: |
  variable "primary" {
    default = true
  }

  resource "null_resource" "east" {
    triggers = {
      follows = "${var.primary ? "" : null_resource.west.id}"
    }
  }

  resource "null_resource" "west" {
    triggers = {
      follows = "${var.primary ? null_resource.east.id : ""}"
    }
  }
expect:
  - code: cycle
fixed:
  main.tf: |
    variable "primary" {
      default = true
    }

    resource "null_resource" "east" {
      triggers = {
        follows = ""
      }
    }

    resource "null_resource" "west" {
      triggers = {
        follows = "${var.primary ? null_resource.east.id : ""}"
      }
    }
