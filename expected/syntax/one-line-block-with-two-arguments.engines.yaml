# What real releases said. Written by `tfcase bless --engine`.
input: c46fcec065621f75c5ea8e7e96b51a76
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 1:26: Unknown token: 1:26 IDENT number'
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
  - error: Invalid single-argument block definition
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
