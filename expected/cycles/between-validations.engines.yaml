# What real releases said. Written by `tfcase bless --engine`.
input: ed4c0244d1b6533c9fc3a8447c11d227
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:21: Unknown token: 3:21 IDENT var.low'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: main.tf:2
  - error: Invalid reference in variable validation
    at: main.tf:3
  - error: Custom variable validation is experimental
    at: main.tf:9
  - error: Invalid reference in variable validation
    at: main.tf:10
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Invalid reference in variable validation
    at: main.tf:3
  - error: Invalid reference in variable validation
    at: main.tf:10
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: 'Cycle: var.high (validation), var.low (validation)'
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: 'Cycle: var.high (expand, reference), var.low (expand, reference)'
