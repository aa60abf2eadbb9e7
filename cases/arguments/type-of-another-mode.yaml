title: A type that exists only as a data source cannot be a resource
config: |
  resource "tls_public_key" "main" {
    private_key_pem = "key"
  }
expect:
  - code: unknown-resource-type
    near: tls_public_key
fixed:
  main.tf: |
    data "tls_public_key" "main" {
      private_key_pem = "key"
    }
