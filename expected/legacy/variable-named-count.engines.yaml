# What real releases said. Written by `tfcase bless --engine`.
input: 15d435e2fb5a531b26e684beea9394fd
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said: []
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  said:
  - error: Invalid variable name
    at: main.tf:1
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:6
- releases:
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Invalid variable name
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
