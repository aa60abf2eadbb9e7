# What real releases said. Written by `tfcase bless --engine`.
input: db30f3b7a7cd8b904d0e2519a682855a
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT list'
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
    detail: There is no variable named "var".
    at: main.tf:15
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
