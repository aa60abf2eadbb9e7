title: Terraform checks a provider block only if a resource uses it
config: |
  provider "tls" {
    checked = true
  }

  provider "tls" {
    alias  = "spare"
    unused = true
  }

  resource "tls_private_key" "main" {
    algorithm = "RSA"
  }
expect:
  - code: unsupported-argument
    severity: error
    near: checked
  - code: unsupported-argument
    severity: warning
    near: unused
