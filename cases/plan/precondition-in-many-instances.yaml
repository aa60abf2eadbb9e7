title: A precondition that fails in many instances is shown once, with the values of the first
stage: plan
config: |
  resource "terraform_data" "node" {
    count = 12

    lifecycle {
      precondition {
        condition     = count.index < 3
        error_message = "There are only three racks."
      }
    }
  }
expect:
  - summary: Resource precondition failed
    message: only three racks
    near: count.index < 3
