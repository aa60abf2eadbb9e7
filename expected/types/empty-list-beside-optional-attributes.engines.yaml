# What real releases said. Written by `tfcase bless --engine`.
input: 84e66adc2f8bb2ff4c7d5e7690221fb1
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT list'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid type specification
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
