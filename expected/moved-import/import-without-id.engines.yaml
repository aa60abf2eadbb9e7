# What real releases said. Written by `tfcase bless --engine`.
input: 9a6f26964f27459e0920c6c23e68b2dd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:8: Unknown token: 4:8 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Unsupported block type
    at: main.tf:3
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Missing required argument
    at: main.tf:3
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Invalid import block
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
