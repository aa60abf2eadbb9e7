# What real releases said. Written by `tfcase bless --engine`.
input: 51667a9a89c73625a2c1a45f7d182640
results:
- releases:
  - terraform@0.11.14
  skipped: 0.11 cannot validate a list or map variable that has no value
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - warning: Quoted type constraints are deprecated
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid quoted type constraints
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
