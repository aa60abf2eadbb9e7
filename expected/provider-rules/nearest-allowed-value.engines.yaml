# What real releases said. Written by `tfcase bless --engine`.
input: eebd8d332de952cd1b6246b05691ba5f
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'azurerm_storage_account.logs: expected account_tier to be one of [Standard Premium], got Standrad'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: expected account_tier to be one of [Standard Premium], got Standrad
    at: main.tf:1
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: expected account_tier to be one of ["Premium" "Standard"], got Standrad
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
