# What real releases said. Written by `tfcase bless --engine`.
input: eb5eb91c5ddb82344b8c1fe0483e60f2
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 5:15: Unknown token: 5:15 IDENT var.server_id'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: Invalid resource type
    at: main.tf:3
  - error: Invalid resource type
    at: main.tf:11
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: expected short_term_retention_policy.0.retention_days to be in the range (1 - 35), got 36
    at: main.tf:15
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
