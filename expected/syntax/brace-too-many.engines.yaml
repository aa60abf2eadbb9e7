# What real releases said. Written by `tfcase bless --engine`.
input: 676074853304f4ff58f37b96acf18072
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:1: expected: IDENT | STRING | ASSIGN | LBRACE got: RBRACE'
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
  - error: Argument or block definition required
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
