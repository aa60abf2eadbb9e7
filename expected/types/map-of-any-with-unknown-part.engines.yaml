# What real releases said. Written by `tfcase bless --engine`.
input: f78606e14640c5fa122c2818b6104157
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT list'
- releases:
  - terraform@0.12.31
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid value for module argument
    at: main.tf:8
