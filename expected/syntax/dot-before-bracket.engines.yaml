# What real releases said. Written by `tfcase bless --engine`.
input: ae79d0d2b36c2bf69d1d2ea66a020780
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:16: expected: IDENT | STRING | ASSIGN | LBRACE got: PERIOD'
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
  - error: Invalid attribute name
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
