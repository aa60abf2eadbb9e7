title: A condition must refer to something
config: |
  resource "terraform_data" "node" {
    lifecycle {
      precondition {
        condition     = false
        error_message = "Not yet."
      }
    }
  }
expect:
  - code: condition-without-subject
    summary: Invalid precondition expression
    near: 'false'
