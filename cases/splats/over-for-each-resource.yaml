title: A splat over a `for_each` resource passes `validate`; only `plan` refuses it
source: https://github.com/hashicorp/terraform/issues/32019
reported:
  engine: terraform 1.3.2
  providers: {null: 3.1.1}
  error: Unsupported attribute
config: |
  resource "null_resource" "zone" {
    for_each = toset(["a", "b"])
  }

  output "ids" {
    value = null_resource.zone[*].id
  }
expect: []
