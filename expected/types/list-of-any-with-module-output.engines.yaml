# What real releases said. Written by `tfcase bless --engine`.
input: cb04a0a37ea034534f6dd5807670d077
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 7:14: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  said: []
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid value for module argument
    at: main.tf:7
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Invalid value for input variable
    at: main.tf:7
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid value for input variable
    at: routes/main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
