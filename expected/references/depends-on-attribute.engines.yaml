# What real releases said. Written by `tfcase bless --engine`.
input: 6a200013cd0753232f523ab845d20cad
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:17: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid depends_on reference
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
