title: The encryption of the state names a method that is declared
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
        method = method.aes_gcm.mian
      }
    }
  }
expect:
  - code: invalid-encryption
    severity: warning
    near: mian
