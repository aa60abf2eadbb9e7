# What real releases said. Written by `tfcase bless --engine`.
input: e5e4e63a18372e0f781740ec6071fb04
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data[node]: invalid key: enabled'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: main.tf:4
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid combination of "count" and "enabled"
    at: main.tf:2
