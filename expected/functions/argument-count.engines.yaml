# What real releases said. Written by `tfcase bless --engine`.
input: c9f2d575f60ce7c45ee8171614c70a05
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT split'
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
  - error: Not enough function arguments
    detail: Function "split" expects 2 argument(s).
    at: main.tf:2
  - error: Too many function arguments
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
