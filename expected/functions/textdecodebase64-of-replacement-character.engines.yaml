# What real releases said. Written by `tfcase bless --engine`.
input: 9df55eacb6efe7630e235c60c7675785
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:12: Unknown token: 2:12 IDENT textencodebase64'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid function argument
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
