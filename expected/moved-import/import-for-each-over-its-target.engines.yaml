# What real releases said. Written by `tfcase bless --engine`.
input: e39be5a3c4dbfcf9c8b2facf6f3a231d
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 2:13: Unknown token: 2:13 IDENT toset'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  said:
  - error: Unsupported block type
    at: main.tf:10
- releases:
  - terraform@1.5.7 with random 3.9.0
  said:
  - error: Unsupported argument
    at: main.tf:11
  - error: Invalid expression
    at: main.tf:12
- releases:
  - terraform@1.9.8 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said: []
- releases:
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  said:
  - error: Invalid for_each argument
    at: main.tf:11
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
