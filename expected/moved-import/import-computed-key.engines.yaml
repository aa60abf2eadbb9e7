# What real releases said. Written by `tfcase bless --engine`.
input: 26c3d4d67706dfd224122845c22bdb93
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 10:8: Unknown token: 10:8 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Unsupported block type
    at: main.tf:9
- releases:
  - terraform@1.5.7
  said:
  - error: Invalid expression
    at: main.tf:10
- releases:
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Invalid address
  - error: Invalid expression
    at: main.tf:10
fixed:
- releases:
  - terraform@1.15.5
  said: []
