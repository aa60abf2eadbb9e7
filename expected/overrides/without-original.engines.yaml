# What real releases said. Written by `tfcase bless --engine`.
input: 104267a7cb7e57e4935a7b6e1d2f4fa5
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.node: Provider doesn''t support resource: terraform_data'
  - error: 'terraform_data.nodes: Provider doesn''t support resource: terraform_data'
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
  - error: Missing resource to override
    at: test_override.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
