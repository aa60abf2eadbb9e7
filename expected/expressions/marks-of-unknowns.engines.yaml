# What real releases said. Written by `tfcase bless --engine`.
input: 69dedffdd27b30d0173d6d707d2e2a03
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT string'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Call to unknown function
    at: main.tf:15
  - error: Call to unknown function
    at: main.tf:16
  - error: Call to unknown function
    at: main.tf:17
  - error: Call to unknown function
    at: main.tf:18
  - error: Call to unknown function
    at: main.tf:19
- releases:
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Invalid index
    at: main.tf:15
