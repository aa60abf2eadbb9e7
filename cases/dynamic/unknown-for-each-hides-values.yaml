title: Terraform does not evaluate the content of a dynamic block whose `for_each` is unknown
config: |
  variable "subjects" {
    type = list(object({ name = string }))
  }

  resource "tls_cert_request" "web" {
    private_key_pem = "key"
    dynamic "subject" {
      for_each = var.subjects
      content {
        common_name = subject.value.nmae
        country     = var.country
      }
    }
  }
expect:
  - code: unsupported-attribute
    severity: warning
    near: nmae
  - code: undeclared-variable
    severity: warning
    near: var.country
fixed:
  main.tf: |
    variable "subjects" {
      type = list(object({ name = string }))
    }

    resource "tls_cert_request" "web" {
      private_key_pem = "key"
      dynamic "subject" {
        for_each = var.subjects
        content {
          common_name = subject.value.name
          country     = "NZ"
        }
      }
    }
