title: tls 4 works out `key_algorithm` from the key, and refuses a value for it
source: https://github.com/BigDataBoutique/elasticsearch-cloud-deploy/issues/118
reported:
  engine: terraform 1.0.2
  error: Invalid Configuration for Read-Only Attribute
  status: reproduces
config: |
  variable "key" {}

  resource "tls_cert_request" "site" {
    private_key_pem = var.key
    key_algorithm   = "ECDSA"

    subject {
      common_name = "example.com"
    }
  }
expect:
  - summary: Invalid Configuration for Read-Only Attribute
    near: key_algorithm
fixed:
  main.tf: |
    variable "key" {}

    resource "tls_cert_request" "site" {
      private_key_pem = var.key

      subject {
        common_name = "example.com"
      }
    }
