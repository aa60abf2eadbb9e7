# What real releases said. Written by `tfcase bless --engine`.
input: 78012600f5b49213c9a1de2101e06d50
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform.required_version: invalid syntax: Malformed constraint: >= 1.5 < 2.0'
- releases:
  - terraform@0.12.31
  said:
  - error: Invalid provider version constraint
  - error: Invalid version constraint
    at: main.tf:2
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
  - error: Invalid version constraint
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
