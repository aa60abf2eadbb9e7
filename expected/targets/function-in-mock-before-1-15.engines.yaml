# What real releases said. Written by `tfcase bless --engine`.
input: 87a1dc4ef3f3ef28a6c9ce8ce1d2f394
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.node: Provider doesn''t support resource: terraform_data'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.5.7
  - terraform@1.15.5
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Function calls not allowed
    at: node.tftest.hcl:3
