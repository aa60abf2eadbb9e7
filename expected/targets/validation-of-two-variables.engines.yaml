# What real releases said. Written by `tfcase bless --engine`.
input: 0be5abe12656099d6794cd5a3e9157c4
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:21: Unknown token: 5:21 IDENT var.most'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: main.tf:4
  - error: Invalid reference in variable validation
    at: main.tf:5
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Invalid reference in variable validation
    at: main.tf:5
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
