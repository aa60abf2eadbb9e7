# What real releases said. Written by `tfcase bless --engine`.
input: 4f9a9b552f963c2c557372566f1ce80e
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:15: Unknown token: 2:15 IDENT string'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: main.tf:3
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said:
  - error: Invalid for_each argument
    at: main.tf:7
