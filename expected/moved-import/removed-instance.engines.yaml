# What real releases said. Written by `tfcase bless --engine`.
input: 4e89b73fe77f417d69b77c190e2a1347
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Unsupported block type
    at: main.tf:1
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Resource instance keys not allowed
    at: main.tf:2
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Resource instance address with keys is not allowed
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
