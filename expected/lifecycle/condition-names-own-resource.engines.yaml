# What real releases said. Written by `tfcase bless --engine`.
input: e0db53e1486fb0a505b24c2c05d0180d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:23: Unknown token: 4:23 IDENT terraform_data.node.id'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid reference in postcondition
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
