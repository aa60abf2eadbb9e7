# What real releases said. Written by `tfcase bless --engine`.
input: 23148c4359bfb28730570e4e20f3d7f8
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT list'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: main.tf:3
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid variable validation result
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
