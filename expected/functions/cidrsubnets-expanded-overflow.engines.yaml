# What real releases said. Written by `tfcase bless --engine`.
input: 31d57e6fda86d807d807873507abe52f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:13: Unknown token: 3:13 IDENT cidrsubnets'
- releases:
  - terraform@0.12.31
  crashed: 'panic: runtime error: index out of range [3] with length 2'
- releases:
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
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
