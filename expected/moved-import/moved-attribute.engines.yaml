# What real releases said. Written by `tfcase bless --engine`.
input: 9f0bc9905b013ed35dd774125cd0dfbd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:10: Unknown token: 4:10 IDENT terraform_data.old.id'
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
  said:
  - error: Invalid address
    at: main.tf:4
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid "moved" address
    at: main.tf:3
  - error: Invalid address
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
