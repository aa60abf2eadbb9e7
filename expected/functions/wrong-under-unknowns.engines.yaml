# What real releases said. Written by `tfcase bless --engine`.
input: f1720926a3e0389e1a3ce4409a587a01
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT string'
- releases:
  - terraform@0.12.31
  said:
  - error: Invalid function argument
    at: main.tf:22
  - error: Invalid function argument
    at: main.tf:24
  - error: Unsupported attribute
    at: main.tf:25
  - error: Unsupported attribute
    at: main.tf:26
  - error: Invalid index
    at: main.tf:27
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid function argument
    at: main.tf:22
  - error: Error in function call
    at: main.tf:23
  - error: Invalid function argument
    at: main.tf:24
  - error: Unsupported attribute
    at: main.tf:25
  - error: Unsupported attribute
    at: main.tf:26
  - error: Invalid index
    at: main.tf:27
