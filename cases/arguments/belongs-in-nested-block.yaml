title: An argument of a nested block cannot stand outside it
config: |
  resource "tls_cert_request" "web" {
    private_key_pem = "key"
    common_name     = "web.example.com"
  }
expect:
  - code: unsupported-argument
    near: common_name
fixed:
  main.tf: |
    resource "tls_cert_request" "web" {
      private_key_pem = "key"
      subject {
        common_name = "web.example.com"
      }
    }
