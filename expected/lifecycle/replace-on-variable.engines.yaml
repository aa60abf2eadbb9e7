# What real releases said. Written by `tfcase bless --engine`.
input: d34e7ec0defccae0d071ab6d889370dd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:29: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: main.tf:5
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid reference in replace_triggered_by expression
    at: main.tf:5
  - error: Invalid replace_triggered_by expression
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
