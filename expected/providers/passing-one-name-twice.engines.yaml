# What real releases said. Written by `tfcase bless --engine`.
input: 21fbbc84e710f7d5c79e471e2867ceee
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 12:14: Unknown token: 12:14 IDENT random.a'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Duplicate provider address
    at: main.tf:13
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
