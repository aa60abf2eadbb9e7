# What real releases said. Written by `tfcase bless --engine`.
input: 2d68dd321a33c9167940101ff185607a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:13: Unknown token: 3:13 IDENT null'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: network/main.tf:4
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Operation failed
    at: network/main.tf:5
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
