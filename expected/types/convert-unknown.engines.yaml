# What real releases said. Written by `tfcase bless --engine`.
input: 733eeb26c8d60ae6b6ba051ad12e78be
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT map'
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
  - error: Invalid reference
    at: main.tf:10
  - error: Invalid reference
    at: main.tf:11
- releases:
  - terraform@1.15.5
  said:
  - error: Unsupported attribute
    at: main.tf:11
