title: An override replaces arguments, nested blocks and provisioners, and what it replaces is not checked
files:
  main.tf: |
    resource "tls_cert_request" "web" {
      private_key_pem = var.missing
      subject {
        no_such_argument = 1
      }
      provisioner "local-exec" {}
    }
  override.tf: |
    resource "tls_cert_request" "web" {
      private_key_pem = "key"
      dynamic "subject" {
        for_each = ["web"]
        content {
          common_name = subject.value
        }
      }
      provisioner "local-exec" {
        command = "true"
      }
    }
expect: []
