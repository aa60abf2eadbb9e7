title: A rule on a map of objects must go through its elements to reach their attributes
source: https://github.com/hashicorp/terraform/issues/30403
reported:
  engine: terraform 1.1.2
  error: Unsupported attribute
  status: reworded
stage: plan
config: |
  variable "disks" {
    type    = map(object({ kind = string }))
    default = { boot = { kind = "ssd" } }

    validation {
      condition     = var.disks.kind != "tape"
      error_message = "No disk is a tape."
    }
  }
expect:
  - summary: Missing map element
    near: condition
fixed:
  main.tf: |
    variable "disks" {
      type    = map(object({ kind = string }))
      default = { boot = { kind = "ssd" } }

      validation {
        condition     = !contains(values(var.disks)[*].kind, "tape")
        error_message = "No disk is a tape."
      }
    }
