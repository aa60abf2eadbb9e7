# What real releases said. Written by `tfcase bless --engine`.
input: 0d8564a6cb487d242f0bd549eba0ad3a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'variable "zone": default may not contain interpolations'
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
  - error: Variables not allowed
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
