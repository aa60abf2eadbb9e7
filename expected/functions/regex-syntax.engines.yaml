# What real releases said. Written by `tfcase bless --engine`.
input: 5dd3dcf6f84cb275d53c02e757a76180
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT string'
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
  - error: Invalid function argument
    at: main.tf:6
  - error: Invalid function argument
    at: main.tf:7
  - error: Invalid function argument
    at: main.tf:8
  - error: Invalid function argument
    at: main.tf:9
  - error: Error in function call
    at: main.tf:10
