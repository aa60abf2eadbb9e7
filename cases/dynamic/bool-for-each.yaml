title: A bool does not switch a dynamic block on and off
config: |
  variable "named" {
    type = bool
  }

  resource "tls_cert_request" "web" {
    private_key_pem = "key"
    dynamic "subject" {
      for_each = var.named
      content {}
    }
  }
expect:
  - code: dynamic-for-each
    near: var.named
fixed:
  main.tf: |
    variable "named" {
      type = bool
    }

    resource "tls_cert_request" "web" {
      private_key_pem = "key"
      dynamic "subject" {
        for_each = var.named ? [1] : []
        content {}
      }
    }
