# What real releases said. Written by `tfcase bless --engine`.
input: d60a48ddb9d35deea189712a7e2c91f3
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 11:27: Unknown token: 11:27 IDENT var.password'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: Invalid resource type
    at: main.tf:5
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: 'parsing "": cannot parse an empty string'
    at: main.tf:14
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
