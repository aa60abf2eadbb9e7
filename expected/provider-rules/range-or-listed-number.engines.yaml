# What real releases said. Written by `tfcase bless --engine`.
input: f4f9c6f4c675868ab84d44e046fd37cd
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 5:29: Unknown token: 5:29 IDENT var.workspace_id'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: Invalid resource type
    at: main.tf:3
  - error: Invalid resource type
    at: main.tf:9
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: expected total_retention_in_days to be in the range (4 - 730), got 1000
    at: main.tf:12
  - error: expected total_retention_in_days to be one of [1095 1460 1826 2191 2556 2922 3288 3653 4018 4383], got 1000
    at: main.tf:12
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
