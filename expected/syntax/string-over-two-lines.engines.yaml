# What real releases said. Written by `tfcase bless --engine`.
input: 65a302984dff7454d02aab9c0b4d0bda
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:13: literal not terminated'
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
fixed:
- releases:
  - terraform@1.15.5
  said: []
