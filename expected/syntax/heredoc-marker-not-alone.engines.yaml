# What real releases said. Written by `tfcase bless --engine`.
input: b1376821fc5b80e281834f41697773c5
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:12: Unknown token: 2:12 IDENT trimspace'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unterminated template string
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
