title: An optional bool that is left out is null, which `try` keeps and the `if` of a `for` refuses
source: https://github.com/hashicorp/terraform/issues/31942
reported:
  engine: terraform 1.3.1
  error: Invalid 'for' condition
  status: reproduces
stage: plan
config: |
  variable "topics" {
    type    = map(object({ pinned = optional(bool) }))
    default = { news = { pinned = true }, chat = {} }
  }

  output "pinned" {
    value = [for name, topic in var.topics : name if try(topic.pinned, false)]
  }
assert:
  - output.pinned == ["news"]
expect:
  - summary: Invalid 'for' condition
    near: for name
fixed:
  main.tf: |
    variable "topics" {
      type    = map(object({ pinned = optional(bool, false) }))
      default = { news = { pinned = true }, chat = {} }
    }

    output "pinned" {
      value = [for name, topic in var.topics : name if try(topic.pinned, false)]
    }
