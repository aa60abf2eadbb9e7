# What real releases said. Written by `tfcase bless --engine`.
input: 5f9050db08a290b1fded8d732d432559
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 8:14: Unknown token: 8:14 IDENT var.spare'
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
  - error: Invalid provider configuration reference
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
