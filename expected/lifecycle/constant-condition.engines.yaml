# What real releases said. Written by `tfcase bless --engine`.
input: 130c252d11c72d074662638a544de5a6
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data[node]: invalid key: precondition'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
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
  - error: Invalid precondition expression
    at: main.tf:4
