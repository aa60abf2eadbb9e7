title: A dynamic block cannot generate validations
config: |
  variable "name" {
    dynamic "validation" {
      for_each = [1]
      content {}
    }
  }
expect:
  - code: dynamic-meta-block
    near: dynamic "validation"
