# What real releases said. Written by `tfcase bless --engine`.
input: 290d078d97ffe45f12221f4764b8c5ed
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said:
  - error: 'null_resource.worker[0]: At column 3, line 1: concat: argument 1 should be type list, got type string'
  - error: 'null_resource.worker[1]: At column 3, line 1: concat: argument 1 should be type list, got type string'
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Invalid function argument
    at: main.tf:3
- releases:
  - terraform@0.13.7 with null 2.1.2
  said:
  - error: Invalid function argument
    at: main.tf:3
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
