title: A root module cannot have an ephemeral output
source: https://github.com/hashicorp/terraform/issues/37805
reported:
  engine: terraform 1.13.1
  error: Ephemeral output not allowed
config: |
  ephemeral "random_password" "admin" {
    length = 20
  }

  output "password" {
    value     = ephemeral.random_password.admin.result
    ephemeral = true
  }
expect:
  - summary: Ephemeral output not allowed
    near: output "password"
