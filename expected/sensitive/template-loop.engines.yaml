# What real releases said. Written by `tfcase bless --engine`.
input: c7d6c6fc743c796bb06f3c87380bd01b
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:26: Unknown token: 2:26 IDENT sensitive'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    detail: There is no function named "sensitive".
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
