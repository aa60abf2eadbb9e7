title: A provider cannot be configured by one of its own resources
config: |
  provider "tls" {
    proxy {
      url = tls_private_key.main.id
    }
  }

  resource "tls_private_key" "main" {
    algorithm = "RSA"
  }
expect:
  - code: cycle
    near: tls_private_key.main.id
