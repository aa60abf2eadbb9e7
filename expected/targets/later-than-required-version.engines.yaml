# What real releases said. Written by `tfcase bless --engine`.
input: f739b70d56a711cf30808f34eee80eb4
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT strcontains'
- releases:
  - terraform@0.12.31
  said:
  - error: Unsupported Terraform Core version
- releases:
  - terraform@0.13.7
  said:
  - error: Unsupported Terraform Core version
    at: main.tf:2
- releases:
  - terraform@1.3.9
  said:
  - error: Call to unknown function
    at: main.tf:6
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
fixed:
- releases:
  - terraform@1.15.5
  said: []
