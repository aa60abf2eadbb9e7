title: A JSON override merges into a native block
files:
  main.tf: |
    resource "tls_private_key" "web" {
      algorithm = "RSA"
      rsa_bits  = "many"
    }
  override.tf.json: |
    {
      "resource": {
        "tls_private_key": {
          "web": {
            "rsa_bits": 4096
          }
        }
      }
    }
expect: []
