# What real releases said. Written by `tfcase bless --engine`.
input: 5bb1d15f8414e1858ad297f5403b1b18
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.15.5
  said:
  - error: Unsupported backend type
    detail: There is no backend type named "azurem".
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
