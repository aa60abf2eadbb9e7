# What real releases said. Written by `tfcase bless --engine`.
input: b21b48265f60081e21d3403d30f67522
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:14: literal not terminated'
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
  - error: Invalid multi-line string
    at: main.tf:2
  - error: Unterminated template string
    at: main.tf:2
  - error: Invalid multi-line string
    at: main.tf:3
  - error: Invalid character
    at: main.tf:4
  - error: Invalid character
    at: main.tf:4
  - error: Invalid multi-line string
    at: main.tf:4
  - error: Invalid multi-line string
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
