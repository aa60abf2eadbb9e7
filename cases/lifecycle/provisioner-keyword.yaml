title: A provisioner's when is create or destroy
config: |
  resource "terraform_data" "node" {
    provisioner "local-exec" {
      when    = destory
      command = "true"
    }
  }
expect:
  - code: invalid-keyword
    summary: Invalid "when" keyword
    near: destory
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      provisioner "local-exec" {
        when    = destroy
        command = "true"
      }
    }
