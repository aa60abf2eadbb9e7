# What real releases said. Written by `tfcase bless --engine`.
input: df098866bb82842a0ef1811667638bbe
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  said: []
- releases:
  - terraform@0.13.7
  said:
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:7
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Error in function call
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5
  said: []
