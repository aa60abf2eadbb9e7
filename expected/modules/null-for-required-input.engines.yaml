# What real releases said. Written by `tfcase bless --engine`.
input: 66aac58799935eebfaf72270ea0d9c43
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:12: Unknown token: 3:12 IDENT null'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: web/main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Required variable not set
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
