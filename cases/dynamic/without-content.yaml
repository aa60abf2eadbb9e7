title: A dynamic block needs a `content` block
config: |
  resource "tls_cert_request" "web" {
    private_key_pem = "key"
    dynamic "subject" {
      for_each = ["web"]
    }
  }
expect:
  - code: dynamic-content
    near: dynamic "subject"
fixed:
  main.tf: |
    resource "tls_cert_request" "web" {
      private_key_pem = "key"
      dynamic "subject" {
        for_each = ["web"]
        content {
          common_name = subject.value
        }
      }
    }
