title: A root output of a resource with sensitive attributes passes `validate`; only `plan` refuses it
source: https://github.com/hashicorp/terraform/issues/28692
reported:
  engine: terraform 0.15.1
  providers: {local: 2.1.0}
  error: Output refers to sensitive values
config: |
  resource "tls_private_key" "admin" {
    algorithm = "RSA"
  }

  output "admin" {
    value     = tls_private_key.admin
    sensitive = false
  }
expect: []
