# What real releases said. Written by `tfcase bless --engine`.
input: 7d81ebdc5c5b2a0fb680230cfa2f262b
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'azurerm_virtual_network.main: address_space: attribute supports 1 item as a minimum, config has 0 declared'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: 'address_space: attribute supports 1 item as a minimum, config has 0 declared'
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
  - error: Not enough list items
    at: main.tf:5
