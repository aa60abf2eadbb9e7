title: The state can be encrypted with a key from a variable
target: opentofu@1.11.5
config: |
  variable "passphrase" {
    default   = "correct horse battery staple"
    sensitive = true
  }

  terraform {
    encryption {
      key_provider "pbkdf2" "main" {
        passphrase = var.passphrase
      }
      method "aes_gcm" "main" {
        keys = key_provider.pbkdf2.main
      }
      state {
        method = method.aes_gcm.main
      }
    }
  }
expect: []
