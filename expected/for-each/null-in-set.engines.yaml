# What real releases said. Written by `tfcase bless --engine`.
input: 9b6431333097339d89d42fed8f639d5a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:14: Unknown token: 2:14 IDENT toset'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
  - error: Invalid for_each set argument
    at: main.tf:2
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Invalid for_each set argument
    at: main.tf:2
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid for_each argument
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
