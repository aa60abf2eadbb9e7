# What real releases said. Written by `tfcase bless --engine`.
input: eeecf042d205e716dc685b78de7d7d69
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:14: Unknown token: 6:14 IDENT toset'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Unsupported block type
    at: main.tf:9
- releases:
  - terraform@1.5.7
  said:
  - error: Unsupported argument
    at: main.tf:10
  - error: Invalid expression
    at: main.tf:11
  - error: Unsuitable value type
    at: main.tf:12
  - error: Variables not allowed
    at: main.tf:12
- releases:
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Invalid import 'to' expression
    at: main.tf:11
fixed:
- releases:
  - terraform@1.15.5
  said: []
