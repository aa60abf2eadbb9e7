# What real releases said. Written by `tfcase bless --engine`.
input: 221ece76ab6609cbd1e989914c9c9f8e
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'local.cidr: local.cidr: __builtin_StringToInt: strconv.ParseInt: parsing "192.0.2.10": invalid syntax'
- releases:
  - terraform@0.12.31
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid operand
    at: main.tf:4
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid operand
    at: main.tf:4
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
