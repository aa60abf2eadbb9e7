# What real releases said. Written by `tfcase bless --engine`.
input: 65b42ae3adbb340a5337d6958b84f18b
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:11: Unknown token: 2:11 IDENT element'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Error in function call
    at: main.tf:2
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
