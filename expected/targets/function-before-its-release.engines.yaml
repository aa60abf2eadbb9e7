# What real releases said. Written by `tfcase bless --engine`.
input: 12be4ce7617a534c9e5a8950bad7cdaf
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 1:28: Unknown token: 1:28 IDENT strcontains'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Call to unknown function
    at: main.tf:1
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
