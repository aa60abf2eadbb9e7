# What real releases said. Written by `tfcase bless --engine`.
input: d1d8a3e7a706b6d61dcb3b51d5158afa
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said:
  - error: 'Error parsing main.tf: At 6:14: Unknown token: 6:14 IDENT toset'
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  said:
  - error: Unsupported block type
    at: main.tf:9
- releases:
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  said:
  - error: Invalid expression
    at: main.tf:11
- releases:
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Invalid "moved" address
    at: main.tf:9
  - error: Invalid expression
    at: main.tf:11
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
