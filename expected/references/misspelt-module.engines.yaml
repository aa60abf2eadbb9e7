# What real releases said. Written by `tfcase bless --engine`.
input: 630f02d2c9b4c0670da19164daa3f4ae
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT module.netwrok.id'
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
  - error: Reference to undeclared module
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
