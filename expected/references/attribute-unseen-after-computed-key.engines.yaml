# What real releases said. Written by `tfcase bless --engine`.
input: 666ae27c1ecc9aed7fc394566e431648
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 8:11: Unknown token: 8:11 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:3
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
