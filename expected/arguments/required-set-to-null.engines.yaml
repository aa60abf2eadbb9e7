# What real releases said. Written by `tfcase bless --engine`.
input: 3cc7bf8983fa1d78cd2e88107e8715ea
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 2:17: Unknown token: 2:17 IDENT null'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: '"byte_length": required field is not set'
    at: main.tf:1
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Missing Configuration for Required Attribute
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
