# What real releases said. Written by `tfcase bless --engine`.
input: 349f1d3a2bfe56169da64e5263386895
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:14: Unknown token: 2:14 IDENT jsondecode'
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
  - error: Error in function call
    at: main.tf:2
  - error: Error in function call
    at: main.tf:3
  - error: Error in function call
    at: main.tf:4
  - error: Error in function call
    at: main.tf:5
  - error: Error in function call
    at: main.tf:6
  - error: Error in function call
    at: main.tf:7
