# What real releases said. Written by `tfcase bless --engine`.
input: ade93ab1e95756fe2ec90e09543d4cd2
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'Error parsing main.tf: At 5:35: Unknown token: 5:35 IDENT var.workspace_id'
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
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: 'parsing "/subscriptions/0/resourceGroups/lab/providers/Microsoft.Network/VirtualNetworks/hub/subnets/lab": parsing segment "virtualNetworks": parsing the Subnet...'
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
