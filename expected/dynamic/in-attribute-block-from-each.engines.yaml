# What real releases said. Written by `tfcase bless --engine`.
input: 623db3f9d9adb057b8ea3d487bf86965
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 4:25: Unknown token: 4:25 IDENT each.key'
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
  - error: Unknown variable
    detail: There is no variable named "each".
    at: main.tf:13
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
