# What real releases said. Written by `tfcase bless --engine`.
input: 08946935aa86263d0f1ba02a123a830a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:14: Unknown token: 3:14 IDENT sensitive'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: db/main.tf:2
  - error: Unsuitable value type
    at: db/main.tf:4
  - error: Variables not allowed
    at: db/main.tf:4
- releases:
  - terraform@0.13.7
  said:
  - error: Unsuitable value type
    at: db/main.tf:4
  - error: Variables not allowed
    at: db/main.tf:4
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Error message refers to sensitive values
    at: db/main.tf:4
  - error: Invalid value for variable
    at: main.tf:3
