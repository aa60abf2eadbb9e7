# What real releases said. Written by `tfcase bless --engine`.
input: 5d529a9041e487b9475874da344767ad
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:19: Unknown token: 5:19 IDENT var.name'
- releases:
  - terraform@0.12.31
  said:
  - error: Unsupported block type
    at: main.tf:4
- releases:
  - terraform@0.13.7
  said: []
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Variables not allowed
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
