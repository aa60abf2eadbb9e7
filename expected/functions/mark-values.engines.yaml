# What real releases said. Written by `tfcase bless --engine`.
input: 2cc3891f0f552c8c9fb9a4175f775ee2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:5: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Invalid "terraform" attribute
    at: main.tf:10
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said:
  - error: Invalid index
    at: main.tf:14
