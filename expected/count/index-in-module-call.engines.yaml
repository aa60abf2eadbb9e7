# What real releases said. Written by `tfcase bless --engine`.
input: 7b39e86f2f3747c0a4b58b23b6d1e4dd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:12: Unknown token: 3:12 IDENT count.index'
- releases:
  - terraform@0.12.31
  said:
  - error: Reference to "count" in non-counted context
    at: main.tf:3
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
fixed:
- releases:
  - terraform@1.15.5
  said: []
