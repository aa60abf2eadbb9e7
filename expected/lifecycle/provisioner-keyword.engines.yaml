# What real releases said. Written by `tfcase bless --engine`.
input: 49825381c14731af4d5a1b091539b61e
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:15: Unknown token: 3:15 IDENT destory'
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
  said:
  - error: Invalid "when" keyword
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
