# What real releases said. Written by `tfcase bless --engine`.
input: 151817098aea6dedc59b094052f2b0f7
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 9:37: Unknown token: 9:37 IDENT var.password'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: Invalid resource type
    at: main.tf:3
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  said:
  - error: Missing required argument
    at: main.tf:9
  - error: Write-only Attribute Not Allowed
    at: main.tf:9
- releases:
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: Missing required argument
    at: main.tf:9
