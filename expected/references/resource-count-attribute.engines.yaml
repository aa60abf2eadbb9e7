# What real releases said. Written by `tfcase bless --engine`.
input: 9ffc7e21ece80da2db5947966f41668c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT terraform_data.node.count'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid resource count attribute
    at: main.tf:6
  - error: Missing resource instance key
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
