# What real releases said. Written by `tfcase bless --engine`.
input: 4d79d2c5c7d99c5546233816af445098
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:11: Unknown token: 2:11 IDENT nonsensitive'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Invalid function argument
    at: main.tf:2
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
