# What real releases said. Written by `tfcase bless --engine`.
input: 82ff05c6f938cc3b7be6e200e9c2996f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:12: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Reference to undeclared resource
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
