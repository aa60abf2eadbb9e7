# What real releases said. Written by `tfcase bless --engine`.
input: c4212a7edd1d03bed2158324b93c66a8
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'azurerm_maps_account.maps: : invalid or unknown key: location'
  - error: 'azurerm_maps_account.maps: expected sku_name to be one of [s0 s1], got g2'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: Unsupported argument
    at: main.tf:4
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: expected sku_name to be one of ["S0" "S1" "G2"], got g2
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
