title: A misspelt attribute is found on a counted resource, and `try` does not hide it
config: |
  resource "terraform_data" "node" {
    count = 2
  }

  output "first" {
    value = try(terraform_data.node[0].ouput, null)
  }
expect:
  - code: unsupported-attribute
    near: ouput
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      count = 2
    }

    output "first" {
      value = try(terraform_data.node[0].output, null)
    }
