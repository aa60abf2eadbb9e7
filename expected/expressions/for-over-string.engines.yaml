# What real releases said. Written by `tfcase bless --engine`.
input: 4e143a28a8d1f4be0e56d956233897cf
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
  - error: Iteration over non-iterable value
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
