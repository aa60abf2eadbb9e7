# What real releases said. Written by `tfcase bless --engine`.
input: 69dbfa639dc60e1ca4621171f153e56d
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Unknown root level key: required_providers'
- releases:
  - terraform@0.12.31 with random 2.3.0
  said:
  - error: Unsupported block type
    at: main.tf:1
- releases:
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Invalid required_providers block
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
