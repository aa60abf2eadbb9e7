# What real releases said. Written by `tfcase bless --engine`.
input: 009b58a7ab16ce56af1cce9c8fa4bd29
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.marker: Provider doesn''t support resource: terraform_data'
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
  said: []
