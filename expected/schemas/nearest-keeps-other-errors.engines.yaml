# What real releases said. Written by `tfcase bless --engine`.
input: 32efa7ee0c13747e6efb7263510236bd
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 8:14: expected: IDENT | STRING | ASSIGN | LBRACE got: ADD'
- releases:
  - terraform@0.12.31 with random 2.3.0
  said:
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:3
  - error: Invalid operand
    at: main.tf:8
  - error: Unsupported block type
    at: main.tf:10
- releases:
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: Invalid operand
    at: main.tf:8
  - error: Unsupported block type
    at: main.tf:10
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  skipped: no pinned provider meets its requirements
