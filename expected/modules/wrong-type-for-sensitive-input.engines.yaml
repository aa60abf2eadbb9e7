# What real releases said. Written by `tfcase bless --engine`.
input: 144a1d707f31cb630889d149ab47c20d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module client: Error parsing .terraform/modules/b0c6d8624b2be293a9de3673dadf9abe/main.tf: At 2:15: Unknown token: 2:15 IDENT number'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: client/main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid value for input variable
    at: client/main.tf:1
