title: A variable in the encryption block needs no value while validating
target: opentofu@1.11.5
config: |
  variable "passphrase" {
    sensitive = true
  }

  terraform {
    encryption {
      key_provider "pbkdf2" "main" {
        passphrase = var.passphrase
      }
    }
  }
expect: []
