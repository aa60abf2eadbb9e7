# What real releases said. Written by `tfcase bless --engine`.
input: 3ad8c530bd49ee72a2700de777aea8f7
results:
- releases:
  - terraform@0.11.14 with azurerm 1.35.0
  said:
  - error: 'azurerm_subnet.private: "address_prefix": required field is not set'
  - error: 'azurerm_subnet.private: : invalid or unknown key: address_prefixes'
  - error: 'azurerm_subnet.private: : invalid or unknown key: private_endpoint_network_policies_enabled'
- releases:
  - terraform@0.12.31 with azurerm 1.35.0
  - terraform@0.13.7 with azurerm 1.35.0
  said:
  - error: Missing required argument
    at: main.tf:1
  - error: Unsupported argument
    at: main.tf:5
  - error: Unsupported argument
    at: main.tf:7
- releases:
  - terraform@1.3.9 with azurerm 4.74.0
  - terraform@1.5.7 with azurerm 4.74.0
  - terraform@1.9.8 with azurerm 4.74.0
  - terraform@1.13.5 with azurerm 4.74.0
  - terraform@1.15.5 with azurerm 4.74.0
  - opentofu@1.9.1 with azurerm 4.74.0
  - opentofu@1.11.5 with azurerm 4.74.0
  said:
  - error: Unsupported argument
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with azurerm 4.74.0
  said: []
