# What real releases said. Written by `tfcase bless --engine`.
input: 7156d7bf36a0ba3b0c1a9844a96959e1
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:10: Unknown token: 4:10 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: main.tf:3
  - error: Unsupported block type
    at: main.tf:8
  - error: Unsupported block type
    at: main.tf:13
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Unsupported block type
    at: main.tf:13
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said: []
- releases:
  - opentofu@1.11.5
  said:
  - warning: Missing lifecycle from the removed block
    at: main.tf:13
