# What real releases said. Written by `tfcase bless --engine`.
input: 3385121568e6f4ba12f6d90e1fca4a7a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 1:34: literal not terminated'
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
  - error: Extraneous label for resource
    at: main.tf:1
  - error: Invalid multi-line string
    at: main.tf:1
  - error: Invalid string literal
    at: main.tf:1
  - error: Invalid multi-line string
    at: main.tf:3
  - error: Invalid string literal
    at: main.tf:3
  - error: Invalid multi-line string
    at: main.tf:4
  - error: Invalid multi-line string
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
