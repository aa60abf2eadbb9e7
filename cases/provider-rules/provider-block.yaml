title: The arguments of a provider block have rules too
config: |
  provider "tls" {
    proxy {
      url = "proxy.example.com"
    }
  }

  resource "tls_private_key" "main" {
    algorithm = "ED25519"
  }
expect:
  - code: refused-value
    near: url
