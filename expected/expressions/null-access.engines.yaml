# What real releases said. Written by `tfcase bless --engine`.
input: f2c532a951efe30669fb402ca4ab5eb2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:11: Unknown token: 2:11 IDENT one'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    detail: There is no function named "one".
    at: main.tf:2
  - error: Call to unknown function
    detail: There is no function named "one".
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Attempt to get attribute from null value
    at: main.tf:2
  - error: Attempt to index null value
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
