# What real releases said. Written by `tfcase bless --engine`.
input: 050276ba303c2a8b0fd6b1524fcde066
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 10:12: unexpected token while parsing list: IDENT'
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
  said: []
