title: A module with no instance may hold an ephemeral resource
source: https://github.com/hashicorp/terraform/issues/36714
reported:
  engine: terraform 1.11.2
  error: Graph node has invalid dynamic subgraph
  status: unconfirmed
stage: plan
config: |
  module "login" {
    source = "./login"
    count  = 0
  }
files:
  login/main.tf: |
    ephemeral "random_password" "once" {
      length = 20
    }
assert:
  - length(module.login) == 0
expect: []
