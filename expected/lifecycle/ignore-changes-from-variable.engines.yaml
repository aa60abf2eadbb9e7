# What real releases said. Written by `tfcase bless --engine`.
input: e4065e5b79a5dd32f3345ad533517402
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:22: Unknown token: 5:22 IDENT var.ignored'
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
  - error: Invalid expression
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
