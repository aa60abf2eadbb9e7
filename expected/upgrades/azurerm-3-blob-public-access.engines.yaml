# What real releases said. Written by `tfcase bless --engine`.
input: f0b236bde415830693f2551547e1cd05
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'azurerm_storage_account.assets: : invalid or unknown key: allow_blob_public_access'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: Unsupported argument
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
