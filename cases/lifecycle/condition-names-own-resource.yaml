title: A condition reaches its own resource through self
config: |
  resource "terraform_data" "node" {
    lifecycle {
      postcondition {
        condition     = terraform_data.node.id != ""
        error_message = "The node has no id."
      }
    }
  }
expect:
  - code: condition-names-own-resource
    summary: Invalid reference in postcondition
    near: terraform_data.node.id
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      lifecycle {
        postcondition {
          condition     = self.id != ""
          error_message = "The node has no id."
        }
      }
    }
