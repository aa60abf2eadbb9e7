# What real releases said. Written by `tfcase bless --engine`.
input: ab17c8c4f3a2bf16fcbadefba9f8a60d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT bool'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:5
  - error: Incorrect value type
    at: main.tf:6
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Incorrect value type
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
