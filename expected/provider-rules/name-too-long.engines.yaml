# What real releases said. Written by `tfcase bless --engine`.
input: e2456329f6b8b8ee644f017783f43a64
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'azurerm_storage_account.invoices: name can only consist of lowercase letters and numbers, and must be between 3 and 24 characters long'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: name can only consist of lowercase letters and numbers, and must be between 3 and 24 characters long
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
  - error: name ("invoicearchivewesteurope01") can only consist of lowercase letters and numbers, and must be between 3 and 24 characters long
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
