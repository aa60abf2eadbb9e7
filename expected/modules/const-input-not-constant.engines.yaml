# What real releases said. Written by `tfcase bless --engine`.
input: 6472eed2e06fc01701e2616cb643d0bd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:13: Unknown token: 5:13 IDENT var.flavour'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported argument
    at: app/main.tf:2
- releases:
  - terraform@1.15.5
  said:
  - error: Const variables must be known
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
