# What real releases said. Written by `tfcase bless --engine`.
input: 3155273ae002ad4930369174849e25bc
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing override.tf: At 2:10: Unknown token: 2:10 IDENT terraform_data.old'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: override.tf:1
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Cannot override 'moved' blocks
    at: override.tf:1
