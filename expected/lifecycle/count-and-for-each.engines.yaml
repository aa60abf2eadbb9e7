# What real releases said. Written by `tfcase bless --engine`.
input: 16f4c5847d370860fbd652ec6bfb287f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:14: Unknown token: 3:14 IDENT toset'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Invalid combination of "count" and "for_each"
    at: main.tf:3
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid combination of "count" and "for_each"
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
