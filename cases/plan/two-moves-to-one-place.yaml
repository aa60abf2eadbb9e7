title: Two objects cannot move to one address
stage: plan
config: |
  resource "null_resource" "third" {}

  moved {
    from = null_resource.first
    to   = null_resource.third
  }

  moved {
    from = null_resource.second
    to   = null_resource.third
  }
expect:
  - code: invalid-move
fixed:
  main.tf: |
    resource "null_resource" "third" {}

    moved {
      from = null_resource.first
      to   = null_resource.second
    }

    moved {
      from = null_resource.second
      to   = null_resource.third
    }
