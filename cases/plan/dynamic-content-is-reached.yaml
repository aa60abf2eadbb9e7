title: A mistake in the content of a dynamic block, which validate only warns of, is an error once it has an element
stage: plan
config: |
  variable "scripts" {
    type    = list(string)
    default = ["boot"]
  }

  data "cloudinit_config" "main" {
    dynamic "part" {
      for_each = var.scripts
      content {
        content = upper([part.value])
      }
    }
  }
expect:
  - summary: Invalid function argument
    near: upper([part.value])
