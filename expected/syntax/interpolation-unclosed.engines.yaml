# What real releases said. Written by `tfcase bless --engine`.
input: c001d456809dc4aaea913353ba099bbd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:2: literal not terminated'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Extra characters after interpolation expression
    at: main.tf:2
  - error: Invalid multi-line string
    at: main.tf:2
  - error: Invalid multi-line string
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid multi-line string
    at: main.tf:2
  - error: Unclosed template interpolation sequence
    at: main.tf:2
  - error: Invalid multi-line string
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
