# What real releases said. Written by `tfcase bless --engine`.
input: 428eeae434a3a3772b9d0f5b40515133
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:12: Unknown token: 3:12 IDENT null'
- releases:
  - terraform@0.12.31
  said:
  - error: Invalid type specification
    at: queue/main.tf:2
  - error: Custom variable validation is experimental
    at: queue/main.tf:5
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid type specification
    at: queue/main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
