# What real releases said. Written by `tfcase bless --engine`.
input: fae0613f87f749df0f5f2f3b7464c407
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:12: Unknown token: 3:12 IDENT null'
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
  said: []
